#include "games/bridge/model/formats/board_readers.h"

#include "games/bridge/model/cards/notation.h"
#include "games/bridge/model/formats/deal_links.h"
#include "games/bridge/model/formats/record_readers.h"

#include <QRegularExpression>

#include <set>

namespace madang::bridge {
namespace {

/// The two letters that end a field, if they stand alone. Line breaks, a comment or a web address may come before them.
QString linKey(QStringView field) {
    const QStringView word = field.trimmed().right(3);
    const bool isKey = word.size() >= 2 && word.back().isLetter() && word[word.size() - 2].isLetter() &&
                       (word.size() == 2 || !word.front().isLetterOrNumber());
    return isKey ? word.right(2).toString().toLower() : QString();
}

std::optional<Vulnerability> linVulnerability(QStringView value) {
    const qsizetype index = value.size() == 1 ? QStringView(u"oneb0-").indexOf(value.front().toLower()) : -1;
    return index < 0 ? std::nullopt : std::optional(static_cast<Vulnerability>(index < 4 ? index : 0));
}

/// Calls or cards, as far as they could be read. One value may hold several, as those of a link do.
template <class Move>
struct LinMoves {
    QList<Move> known;
    QString unread; ///< from the first that is none. What follows it would go to the wrong seats

    void add(QStringView value, const QRegularExpression& form) {
        const QString text = value.left(RecordReader::longestSection).toString().simplified().remove(' ');
        for (qsizetype at = 0; at < text.size() && unread.isEmpty();) {
            const QString word =
                form.match(text, at, QRegularExpression::NormalMatch, QRegularExpression::AnchorAtOffsetMatchOption)
                    .captured();
            if (const std::optional<Move> move = Move::named(word); move && known.size() < mostCalls)
                known.append(*move);
            else
                unread = text.sliced(at);
            at += word.size();
        }
    }
};

/// Gathers the key and value pairs of one LIN text into boards.
class LinReader {
public:
    explicit LinReader(QStringView text) : m_text(text), m_lines(text) {}

    BoardFile read() {
        while (m_place < m_text.size() && !isOverLimit(m_file)) {
            const QString key = linKey(nextField());
            // A field that is no key is dropped alone, which brings the pairs back in step after a missing bar.
            if (!key.isEmpty()) {
                const qsizetype place = m_place;
                take(key, nextField().trimmed(), place);
            }
        }
        endBoard();
        m_otherKeys.reportTo(m_file);
        if (m_sawOtherRoom)
            m_file.omissions.append({Omission::Kind::OtherRoom});
        return m_file;
    }

private:
    struct Pending {
        std::optional<QStringView> room;
        std::optional<QStringView> deal;
        std::optional<QStringView> heading;
        std::optional<QStringView> vulnerability;
        int line = 0;
        std::optional<QStringView> players;
        LinMoves<Call> auction;
        LinMoves<Card> play;
        QStringView claim;
        QString note;
        bool pastFirstPage = false;
    };

    using Identity = std::tuple<int, std::uint64_t, std::uint64_t, std::uint64_t>;

    QStringView nextField() {
        const qsizetype start = m_place;
        const qsizetype bar = m_text.indexOf('|', start);
        m_place = bar < 0 ? m_text.size() : bar + 1;
        return m_text.sliced(start, (bar < 0 ? m_text.size() : bar) - start);
    }

    void take(const QString& key, QStringView value, qsizetype place) {
        std::optional<QStringView>* const slot = key == "qx"   ? &m_pending.room
                                                 : key == "md" ? &m_pending.deal
                                                 : key == "ah" ? &m_pending.heading
                                                 : key == "sv" ? &m_pending.vulnerability
                                                               : nullptr;
        if (key == "vg")
            m_event = value.left(value.indexOf(',')).toString();
        if (!slot) {
            const bool kept = takeIntoRecord(key, value);
            if (!kept && !value.isEmpty())
                m_otherKeys.add(key == otherLinkPartKey ? value : QStringView(key));
            return;
        }
        if (key == "qx" || (m_pending.deal && slot->has_value()))
            endBoard();
        *slot = value;
        if (key == "md") {
            m_pending.line = m_lines.lineAt(place);
            m_pending.players = std::exchange(m_nextPlayers, std::nullopt);
        }
    }

    bool takeIntoRecord(const QString& key, QStringView value) {
        static const QRegularExpression call("(?:[1-7](?:NT|[NSHDC♠♥♦♣])|PASS|R?DBL|XX|[PDRX])!?",
                                             QRegularExpression::CaseInsensitiveOption);
        static const QRegularExpression card(R"(\D(?:10|\w))");
        Auction& auction = m_pending.auction.known;
        if (key == "pn") {
            takePlayers(value);
        } else if (key == "pg") {
            m_pending.pastFirstPage = m_pending.deal.has_value();
        } else if (key == "nt") {
            m_pending.note.append(value).append('\n');
        } else if (key == "an" && !auction.isEmpty()) {
            if (m_pending.auction.unread.isEmpty())
                auction.last().explanation = withSuitSigns(value.toString());
        } else if (key == "mc") {
            m_pending.claim = value;
        } else if (key == "mb") {
            m_pending.auction.add(value, call);
        } else if (key == "pc") {
            m_pending.play.add(value, card);
        } else {
            return key == "vg" && !value.contains(',');
        }
        return true;
    }

    /// The names usually come before their deal. A match gives those of both rooms once, at its top.
    void takePlayers(QStringView names) {
        names = names.left(8 * (RecordReader::longestName + 1));
        if (names.count(',') >= 7)
            m_matchPlayers = names.split(',');
        else if (m_pending.deal && !m_pending.players && !m_pending.pastFirstPage)
            m_pending.players = names;
        else
            m_nextPlayers = names;
    }

    void readRecord(const Pending& pending, bool closedRoom) {
        RecordReader record(m_file, pending.line);
        const QList<QStringView> names =
            pending.players ? pending.players->split(',') : m_matchPlayers.mid(closedRoom ? 4 : 0);
        for (int place = 0; place < 4; ++place)
            record.takePlayer(clockwise(Seat::South, place), names.value(place));
        record.takeAuction(pending.auction.known);
        if (!pending.auction.unread.isEmpty())
            record.leaveOut(Omission::Kind::UnknownCall, pending.auction.unread);
        record.takePlay(pending.play.known);
        if (!pending.play.unread.isEmpty())
            record.leaveOut(Omission::Kind::IllegalCard, pending.play.unread);
        record.takeResult(pending.claim);
        m_file.boards.last().record.note = withSuitSigns(pending.note.trimmed());
        if (const QStringView heading = pending.heading.value_or(u""); !heading.isEmpty() && !numberIn(heading))
            record.leaveOut(Omission::Kind::UnknownValue, heading);
        if (const QStringView sides = pending.vulnerability.value_or(u""); !sides.isEmpty() && !linVulnerability(sides))
            record.leaveOut(Omission::Kind::UnknownValue, QString("sv|" + quoteOf(sides)));
    }

    void endBoard() {
        const Pending pending = std::exchange(m_pending, {});
        if (!pending.deal) {
            if (!pending.note.trimmed().isEmpty())
                m_otherKeys.add(u"nt");
            return;
        }
        const QStringView room = pending.room.value_or(u"");
        const int fallback = numberIn(room).value_or(boardsSeen(m_file) + 1);
        Board board = Board::numbered(numberIn(pending.heading.value_or(u"")).value_or(fallback), {});
        board.vulnerability = linVulnerability(pending.vulnerability.value_or(u"")).value_or(board.vulnerability);
        board.occasion.event = m_event;

        QStringView cards = *pending.deal;
        if (!cards.isEmpty() && cards.front().isDigit()) {
            if (const int dealer = cards.front().digitValue(); dealer >= 1 && dealer <= 4)
                board.dealer = clockwise(Seat::South, dealer - 1);
            cards = cards.sliced(1);
        }
        const bool added = addBoard(m_file, board, handsIn(cards, ','), Seat::South, pending.line);
        if (!added)
            return;
        const bool closedRoom = room.startsWith('c', Qt::CaseInsensitive);
        const bool isCopy = !room.isEmpty() && takeRoom(closedRoom);
        if (isCopy)
            m_file.boards.removeLast();
        else
            readRecord(pending, closedRoom);
    }

    /// Notes the last board's room, and says whether the other room had it already. Either may come first.
    bool takeRoom(bool closed) {
        const Board& board = m_file.boards.last();
        const Identity identity{board.number, board.deal[Seat::North].bits, board.deal[Seat::East].bits,
                                board.deal[Seat::South].bits};
        const bool isCopy = (closed ? m_open : m_closed).erase(identity) > 0;
        if (!isCopy)
            (closed ? m_closed : m_open).insert(identity);
        m_sawOtherRoom = m_sawOtherRoom || isCopy;
        return isCopy;
    }

    QStringView m_text;
    qsizetype m_place = 0;
    LineCounter m_lines;
    BoardFile m_file;
    Pending m_pending;
    QString m_event;
    OtherTags m_otherKeys;
    bool m_sawOtherRoom = false;
    std::optional<QStringView> m_nextPlayers;
    QList<QStringView> m_matchPlayers;
    std::set<Identity> m_open; ///< boards whose copy from the other room has not been seen
    std::set<Identity> m_closed;
};

} // namespace

BoardFile readLin(QStringView text) {
    return LinReader(text).read();
}

} // namespace madang::bridge
