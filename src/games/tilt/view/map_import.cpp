#include "games/tilt/view/map_import.h"

#include "games/tilt/model/maps/map_file.h"

#include <QClipboard>
#include <QFileInfo>
#include <QGuiApplication>

namespace madang::tilt {

QString mapFilter() {
    return MapImport::tr("Tilt maps (*.tilt *.txt *.csv)");
}

void MapImport::fromFile(const QString& path, const Use& use) {
    const QFileInfo file(path);
    m_reading.startOn(
        file.size(), [path](const Job::Context&) { return readMapFile(path); },
        [this, use, name = file.fileName()](const MapsRead& read) {
            if (read)
                use(*read);
            else
                emit failed(
                    [name, error = read.error()] { return tr("“%1” was not opened. %2").arg(name, describe(error)); });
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
                emit failed([error = read.error()] { return tr("The text was not pasted. %1").arg(describe(error)); });
        });
}

} // namespace madang::tilt
