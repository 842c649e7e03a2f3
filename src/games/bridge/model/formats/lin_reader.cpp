#include "games/bridge/model/formats/board_readers.h"

#include <set>

namespace madang::bridge {
namespace {

/// The two letters that end a field, if they stand alone. Line breaks, a comment or a web address may come before them.
QString keyOf(QStringView field) {
    const QStringView word = field.trimmed().right(3);
    const bool isKey = word.size() >= 2 && word.back().isLetter() && word[word.size() - 2].isLetter() &&
                       (word.size() == 2 || !word.front().isLetterOrNumber());
    return isKey ? word.right(2).toString().toLower() : QString();
}

std::optional<Vulnerability> vulnerabilityOf(QStringView value) {
    const qsizetype index = value.size() == 1 ? QStringView(u"oneb0-").indexOf(value.front().toLower()) : -1;
    return index < 0 ? std::nullopt : std::optional(static_cast<Vulnerability>(index < 4 ? index : 0));
}

/// Gathers the key and value pairs of one LIN text into boards.
class LinReader {
public:
    explicit LinReader(QStringView text) : m_text(text), m_lines(text) {}

    BoardFile read() {
        while (m_place < m_text.size() && !isOverLimit(m_file)) {
            const QString key = keyOf(nextField());
            // A field that is no key is dropped alone, which brings the pairs back in step after a missing bar.
            if (!key.isEmpty()) {
                const qsizetype place = m_place;
                take(key, nextField().trimmed(), place);
            }
        }
        endBoard();
        return m_file;
    }

private:
    struct Pending {
        std::optional<QStringView> room;
        std::optional<QStringView> deal;
        std::optional<QStringView> heading;
        std::optional<QStringView> vulnerability;
        int line = 0;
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
            m_file.holdsMore = m_file.holdsMore || !value.isEmpty();
            return;
        }
        if (key == "qx" || (m_pending.deal && slot->has_value()))
            endBoard();
        *slot = value;
        if (key == "md")
            m_pending.line = m_lines.lineAt(place);
    }

    void endBoard() {
        const Pending pending = std::exchange(m_pending, {});
        if (!pending.deal)
            return;
        const QStringView room = pending.room.value_or(u"");
        const int fallback = numberIn(room).value_or(boardsSeen(m_file) + 1);
        Board board = Board::numbered(numberIn(pending.heading.value_or(u"")).value_or(fallback), {});
        board.vulnerability = vulnerabilityOf(pending.vulnerability.value_or(u"")).value_or(board.vulnerability);
        board.occasion.event = m_event;

        QStringView cards = *pending.deal;
        if (!cards.isEmpty() && cards.front().isDigit()) {
            if (const int dealer = cards.front().digitValue(); dealer >= 1 && dealer <= 4)
                board.dealer = clockwise(Seat::South, dealer - 1);
            cards = cards.sliced(1);
        }
        const qsizetype before = m_file.boards.size();
        addBoard(m_file, board, handsIn(cards, ','), Seat::South, pending.line);
        if (m_file.boards.size() > before && !room.isEmpty())
            dropOtherRoomsCopy(room.front().toLower() == 'c');
    }

    /// Either room may come first.
    void dropOtherRoomsCopy(bool closed) {
        const Board& board = m_file.boards.last();
        const Identity identity{board.number, board.deal[Seat::North].bits, board.deal[Seat::East].bits,
                                board.deal[Seat::South].bits};
        if ((closed ? m_open : m_closed).erase(identity) > 0) {
            m_file.boards.removeLast();
            m_file.holdsMore = true;
        } else {
            (closed ? m_closed : m_open).insert(identity);
        }
    }

    QStringView m_text;
    qsizetype m_place = 0;
    LineCounter m_lines;
    BoardFile m_file;
    Pending m_pending;
    QString m_event;
    std::set<Identity> m_open; ///< boards whose copy from the other room has not been seen
    std::set<Identity> m_closed;
};

} // namespace

BoardFile readLin(QStringView text) {
    return LinReader(text).read();
}

} // namespace madang::bridge
