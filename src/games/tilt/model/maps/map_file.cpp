#include "games/tilt/model/maps/map_file.h"

#include "games/tilt/model/maps/map_reader.h"
#include "games/tilt/model/maps/maps_in_page.h"

namespace madang::tilt {
namespace {

MapError fileProblem(const FileError& error) {
    return {.kind = MapError::Kind::File, .file = error};
}

} // namespace

MapsRead readMaps(QStringView text) {
    if (text.size() > largestMapFile)
        return fileProblem({FileError::Kind::TooLarge, largestMapFile});
    const std::optional<MapsRead> inPage = mapsInPage(text);
    return inPage ? *inPage : MapReader().read(text);
}

MapFile readMapBytes(const QByteArray& bytes, const std::optional<Encoding>& encoding) {
    if (bytes.size() > largestMapFile)
        return {fileProblem({FileError::Kind::TooLarge, largestMapFile})};
    const DecodedText decoded = decodeText(bytes, encoding);
    if (const std::optional<MapsRead> inPage = mapsInPage(decoded.text))
        return {*inPage, decoded.legibility, true};
    MapReader reader;
    MapsRead maps = reader.read(decoded.text);
    if (!maps) {
        MapError error = maps.error();
        error.garbled = decoded.legibility == Legibility::Garbled;
        maps = error;
    }
    return {maps, decoded.legibility, reader.passedOverText()};
}

MapsRead readMapFile(const QString& path, const std::optional<Encoding>& encoding) {
    const auto bytes = readFile(path, largestMapFile);
    return bytes ? readMapBytes(*bytes, encoding).maps : fileProblem(bytes.error());
}

QString writeMaps(const QList<Level>& levels) {
    QString text;
    QStringList closingNotes;
    for (const Level& level : levels) {
        if (!text.isEmpty())
            text += '\n';
        closingNotes += level.closingNotes;
        for (const QString& note : level.notes)
            text += note + '\n';
        // Even an empty title is written under notes, or the last of them would be read as the title.
        if (const QString title = tidyTitle(level.title); !title.isEmpty() || !level.notes.isEmpty())
            text += ("Title: " + title).trimmed() + '\n';
        for (int cell = 0; cell < level.map.cellCount(); ++cell) {
            text += digitOf(level.map.at(cell));
            text += (cell + 1) % level.map.width() == 0 ? '\n' : ' ';
        }
    }
    return closingNotes.isEmpty() ? text : text + '\n' + closingNotes.join('\n') + '\n';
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
