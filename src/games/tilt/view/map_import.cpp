#include "games/tilt/view/map_import.h"

#include "games/tilt/model/maps/map_file.h"
#include "widgets/documents/file_dialogs.h"

#include <QClipboard>
#include <QFileInfo>
#include <QGuiApplication>

namespace madang::tilt {

QString mapFilter() {
    return MapImport::tr("Tilt maps (*.tilt *.txt *.csv *.html)");
}

void MapImport::fromFile(const FileContent& file, const std::optional<Encoding>& encoding, QWidget* page,
                         const UseFile& use) {
    const auto offering = [this, file, page, use](const Notice& notice) {
        return withReadAs(notice, page,
                          [this, file, page, use](const Encoding& other) { fromFile(file, other, page, use); });
    };
    m_reading.startOn(
        file.bytes.size(), [file, encoding](const Job::Context&) { return readMapBytes(file.bytes, encoding); },
        [this, use, encoding, offering, name = QFileInfo(file.path).fileName()](const MapFile& read) {
            const bool sure = read.legibility == Legibility::Sure;
            if (!read.maps) {
                const Notice refusal{Tone::Bad, [name, error = read.maps.error()] {
                                         return tr("“%1” was not opened. %2").arg(name, describe(error));
                                     }};
                return emit failed(sure ? refusal : offering(refusal));
            }
            use(*read.maps, encoding);
            if (!sure)
                emit doubted(offering({Tone::Info, [name] { return describe(Legibility::Garbled, name); }}));
        });
}

void MapImport::fromClipboard(const Use& use) {
    const QString text = QGuiApplication::clipboard()->text();
    m_reading.startOn(
        text.size(), [text](const Job::Context&) { return readMaps(text); },
        [this, use](const MapsRead& read) {
            if (read)
                use(*read);
            else
                emit failed({Tone::Bad, [error = read.error()] {
                                 return tr("The text was not pasted. %1").arg(describe(error));
                             }});
        });
}

} // namespace madang::tilt
