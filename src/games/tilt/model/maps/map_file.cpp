#include "games/tilt/model/maps/map_file.h"

#include "core/documents/text_decoding.h"
#include "games/tilt/model/maps/map_reader.h"

namespace madang::tilt {
namespace {

MapError fileProblem(const FileError& error) {
    return {.kind = MapError::Kind::File, .file = error};
}

} // namespace

MapsRead readMaps(QStringView text) {
    if (text.size() > largestMapFile)
        return fileProblem({FileError::Kind::TooLarge, largestMapFile});
    return MapReader().read(text);
}

MapsRead readMapBytes(const QByteArray& bytes, const QLocale& language) {
    return readMaps(decodeText(bytes, legacyEncodingOf(language)));
}

MapsRead readMapFile(const QString& path) {
    const auto bytes = readFile(path, largestMapFile);
    return bytes ? readMapBytes(*bytes) : fileProblem(bytes.error());
}

QString writeMaps(const QList<Level>& levels) {
    QString text;
    for (const Level& level : levels) {
        if (!text.isEmpty())
            text += '\n';
        if (const QString title = tidyTitle(level.title); !title.isEmpty())
            text += "Title: " + title + '\n';
        for (int cell = 0; cell < level.map.cellCount(); ++cell) {
            text += digitOf(level.map.at(cell));
            text += (cell + 1) % level.map.width() == 0 ? '\n' : ' ';
        }
    }
    return text;
}

QString tidyTitle(const QString& title) {
    QString tidy = title;
    tidy.remove(QChar::ByteOrderMark);
    for (QChar& character : tidy) {
        if (character.category() == QChar::Other_Control || character == QChar::LineSeparator ||
            character == QChar::ParagraphSeparator)
            character = ' ';
    }
    return tidy.trimmed();
}

} // namespace madang::tilt
