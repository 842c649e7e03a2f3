#include "games/bridge/model/formats/record_writers.h"

#include "games/bridge/model/cards/notation.h"

#include <QStringList>

namespace madang::bridge {
namespace {

QString onOneLine(QString text) {
    std::ranges::replace_if(
        text,
        [](QChar c) {
            return c.category() == QChar::Other_Control || (c.isSpace() && c.unicode() > 0x2000 && c != u'\u3000');
        },
        QChar(' '));
    return text;
}

QString tag(const char* name, const QString& value) {
    return QString("[%1 \"%2\"]\r\n").arg(name, pbnValue(value));
}

QStringList noteLines(const QString& note) {
    QStringList lines = note.isEmpty() ? QStringList() : note.split('\n');
    std::ranges::transform(lines, lines.begin(), onOneLine);
    return lines;
}

QString pbnCommentOf(const QString& note) {
    if (note.isEmpty())
        return {};
    // A comment in braces cannot hold a brace, but one that runs to the end of the line can hold anything.
    if (note.contains('{') || note.contains('}') || note.contains('['))
        return ';' + noteLines(note).join("\r\n;") + "\r\n";
    return '{' + noteLines(note).join("\r\n") + "}\r\n";
}

QString pbnAuctionOf(const Board& board) {
    const Auction& auction = board.record.auction;
    QString calls = tag("Auction", seatNames[board.dealer]);
    QStringList notes;
    for (qsizetype index = 0; index < auction.size(); ++index) {
        const Call& call = auction[index];
        calls += Call{call.kind, call.level, call.strain}.name(); // in PBN "!" would mean a good call
        if (call.alerted || !call.explanation.isEmpty()) {
            const QString number = QString::number(notes.size() + 1);
            calls += " =" + number + '=';
            notes << tag("Note",
                         number + ':' + (call.explanation.isEmpty() ? plainAlertNote.toString() : call.explanation));
        }
        calls += index % 4 == 3 || index + 1 == auction.size() ? "\r\n" : " ";
    }
    return calls + (isFinished(auction) ? "" : "*\r\n") + notes.join("");
}

QString pbnPlayOf(const Board& board) {
    CardPlay play(*board.record.contract);
    const Seat leader = play.turn();
    play.addLegal(board.record.play, board.deal);
    QString rows = tag("Play", seatNames[leader]);
    for (int trick = 0; 4 * trick < play.count(); ++trick) {
        QStringList row(4, "-");
        for (const PlayedCard& played : play.trick(trick))
            row[(indexOf(played.seat) + 4 - indexOf(leader)) % 4] = played.card.name();
        rows += row.join(' ') + "\r\n";
    }
    return rows + (play.isOver() ? "" : "*\r\n");
}

QString linPair(const char* key, const QString& value) {
    return QString("%1|%2|").arg(key, onOneLine(value).replace('|', '/'));
}

} // namespace

QString pbnValue(const QString& text) {
    if (text.isEmpty())
        return QStringLiteral("?");
    QString value = onOneLine(text);
    if (value == "#" || value.startsWith("##")) // which would mean "as before"
        value.prepend(' ');
    return value.replace('\\', "\\\\").replace('"', "\\\"");
}

QString pbnPlayersOf(const BoardRecord& record) {
    return tag("West", record.players[Seat::West]) + tag("North", record.players[Seat::North]) +
           tag("East", record.players[Seat::East]) + tag("South", record.players[Seat::South]);
}

QString pbnOutcomeOf(const BoardRecord& record) {
    if (record.passedOut)
        return "[Declarer \"\"]\r\n[Contract \"Pass\"]\r\n[Result \"\"]\r\n" + pbnCommentOf(record.note);
    return tag("Declarer", record.contract ? seatNames[record.contract->declarer] : QString()) +
           tag("Contract", record.contract ? record.contract->name() : QString()) +
           tag("Result", record.tricks ? QString::number(*record.tricks) : QString()) + pbnCommentOf(record.note);
}

QString pbnSectionsOf(const Board& board) {
    return (board.record.auction.isEmpty() ? QString() : pbnAuctionOf(board)) +
           (board.record.play.isEmpty() ? QString() : pbnPlayOf(board));
}

QString linPlayersOf(const BoardRecord& record) {
    QStringList names;
    for (int place = 0; place < 4; ++place)
        names << QString(record.players[clockwise(Seat::South, place)]).replace(',', ' ');
    return record.namesPlayers() ? linPair("pn", names.join(',')) : QString();
}

QString linPlayOf(const Board& board) {
    const BoardRecord& record = board.record;
    QString pairs;
    for (const QString& line : noteLines(record.note))
        pairs += linPair("nt", withSuitCodes(line));
    for (const Call& call : record.auction) {
        const QStringList names{"p", "d", "r", QString::number(call.level) + strainNames[call.strain].front()};
        pairs += linPair("mb", names[indexOf(call.kind)] + (call.alerted ? "!" : ""));
        if (!call.explanation.isEmpty())
            pairs += linPair("an", withSuitCodes(call.explanation));
    }
    if (!record.contract || contractOf(record.auction, board.dealer) != record.contract)
        return pairs;
    for (qsizetype index = 0; index < record.play.size(); ++index)
        pairs += (index % 4 == 0 ? "pg||" : "") + linPair("pc", record.play[index].name());
    if (record.tricks && record.play.size() < packSize)
        pairs += linPair("mc", QString::number(*record.tricks));
    return pairs;
}

} // namespace madang::bridge
