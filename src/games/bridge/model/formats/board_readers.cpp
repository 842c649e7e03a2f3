#include "games/bridge/model/formats/board_readers.h"

namespace madang::bridge {
namespace {

Result<Deal, Skipped> dealOf(const QList<QStringView>& hands, std::optional<Seat> first) {
    using enum Skipped::Cause;
    if (!first || hands.size() > 4)
        return Skipped{hands.isEmpty() ? Incomplete : Unreadable};
    Deal deal{};
    Hand seen;
    for (int place = 0; place < hands.size(); ++place) {
        const CardsRead read = readCards(hands[place]);
        const Seat seat = clockwise(*first, place);
        if (!read.wellFormed)
            return Skipped{Unreadable};
        if (const Hand repeated = read.repeated | (read.cards & seen); repeated != Hand())
            return Skipped{.cause = RepeatedCard, .cards = repeated};
        if (read.cards != Hand() && read.cards.size() != handSize)
            return Skipped{.cause = WrongSize, .seat = seat, .cards = read.cards};
        deal[seat] = read.cards;
        seen |= read.cards;
    }
    if (seen.size() < 3 * handSize)
        return Skipped{Incomplete};
    std::ranges::replace(deal, Hand(), Hand::wholePack().without(seen));
    return deal;
}

} // namespace

QList<QStringView> handsIn(QStringView text, QChar separator) {
    while (text.endsWith(separator))
        text.chop(1);
    QList<QStringView> hands;
    for (const QStringView hand : text.tokenize(separator)) {
        hands.append(hand);
        if (hands.size() > 4)
            break;
    }
    return text.isEmpty() ? QList<QStringView>() : hands;
}

bool addBoard(BoardFile& file, Board board, const QList<QStringView>& hands, std::optional<Seat> first, int line) {
    const auto deal = dealOf(hands, first);
    if (!deal) {
        file.skipped.append(deal.error());
        file.skipped.last().number = board.number;
        file.skipped.last().line = line;
        return false;
    }
    board.deal = *deal;
    file.boards.append(std::move(board));
    return true;
}

void addOmission(BoardFile& file, const Omission& omission) {
    if (file.omissions.size() < mostBoardsInFile)
        file.omissions.append(omission);
}

void OtherTags::add(QStringView name) {
    constexpr qsizetype mostNames = 200; // more than a warning shows
    if (m_names.size() < mostNames && !m_names.contains(name.left(100)))
        m_names << quoteOf(name);
}

void OtherTags::reportTo(BoardFile& file) const {
    if (!m_names.isEmpty())
        file.omissions.append({Omission::Kind::OtherTags, m_names.join(", ")});
}

std::optional<int> numberIn(QStringView text) {
    const auto isDigit = [](QChar c) { return c >= u'0' && c <= u'9'; };
    const auto start = std::ranges::find_if(text, isDigit);
    const int number = QStringView(start, std::find_if_not(start, text.end(), isDigit)).toInt();
    return number > 0 ? std::optional(number) : std::nullopt;
}

int LineCounter::lineAt(qsizetype place) {
    for (; m_place < place; ++m_place)
        m_line += endsLine(m_text, m_place) ? 1 : 0;
    for (; m_place > place; --m_place)
        m_line -= endsLine(m_text, m_place - 1) ? 1 : 0;
    return m_line;
}

} // namespace madang::bridge
