#pragma once

#include "games/editor/model/map_document.h"
#include "widgets/page/page_entry.h"

namespace madang::editor {

/// Hands the pack to the Tilt tab to be played, and knows which of its maps that begins with.
class TryOut : public QObject {
    Q_OBJECT

public:
    TryOut(const MapDocument& document, PageHost& host);

    /// A file from outside is on its way into the document.
    void noteOpening(const QString& path) { m_openedPath = path; }
    /// Such a file is open, and has been neither edited nor played.
    bool isFreshlyOpened() const;

    /// The map being drawn. In a file that is freshly opened, the first that can be played.
    std::optional<int> mapToPlay() const;
    /// There must be a map to play.
    void play();

signals:
    /// Comes before the tab changes.
    void leaving();

private:
    const MapDocument& m_document;
    PageHost& m_host;
    QString m_openedPath;
};

} // namespace madang::editor
