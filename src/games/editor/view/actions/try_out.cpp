#include "games/editor/view/actions/try_out.h"

#include "core/system/system.h"
#include "games/tilt/view/tilt_page.h"

#include <QFileInfo>

namespace madang::editor {

TryOut::TryOut(const MapDocument& document, PageHost& host) : m_document(document), m_host(host) {
    connect(&document, &MapDocument::edited, this, [this] { m_openedPath.clear(); });
}

bool TryOut::isFreshlyOpened() const {
    return !m_openedPath.isEmpty() &&
           os::isSamePath(QFileInfo(m_openedPath).absoluteFilePath(), m_document.link().path);
}

std::optional<int> TryOut::mapToPlay() const {
    const int last = isFreshlyOpened() ? static_cast<int>(m_document.levels().size()) - 1 : m_document.currentIndex();
    for (int index = m_document.currentIndex(); index <= last; ++index) {
        if (!tilt::flawOf(m_document.levels()[index].map))
            return index;
    }
    return std::nullopt;
}

void TryOut::play() {
    const int index = *mapToPlay();
    m_openedPath.clear();
    emit leaving();
    m_host.showPage<tilt::TiltPage>([this, index](tilt::TiltPage& page) {
        page.tryOut(m_document.levels(), index, QFileInfo(m_document.link().path).fileName());
    });
}

} // namespace madang::editor
