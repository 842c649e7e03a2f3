#include "games/bridge/model/formats/board_readers.h"
#include "games/bridge/model/formats/pbn_scanner.h"

namespace madang::bridge {
namespace {

/// The tags that are kept.
enum Field : std::uint8_t { Event, Site, Date, Number, DealerTag, Vulnerable, DealTag, FieldCount };

constexpr std::array<QStringView, FieldCount> fieldNames{u"Event",  u"Site",       u"Date", u"Board",
                                                         u"Dealer", u"Vulnerable", u"Deal"};

std::optional<Field> fieldOf(QStringView name) {
    const auto found = std::ranges::find_if(
        fieldNames, [name](QStringView each) { return each.compare(name, Qt::CaseInsensitive) == 0; });
    return found == fieldNames.end() ? std::nullopt : std::optional(static_cast<Field>(found - fieldNames.begin()));
}

std::optional<Vulnerability> vulnerabilityOf(const QString& value) {
    const QString word = value.toLower();
    if (word == "none" || word == "love" || word == "-" || word == "neither")
        return Vulnerability::None;
    if (word == "all" || word == "both")
        return Vulnerability::Both;
    if (word.startsWith('n') || word.startsWith('e')) // NS, N-S, E/W
        return word.startsWith('n') ? Vulnerability::NorthSouth : Vulnerability::EastWest;
    return std::nullopt;
}

/// Some programs and mailers put an empty line after every line. Empty lines then part nothing.
bool isDoubleSpaced(QStringView text) {
    PbnScanner scanner(text);
    scanner.next();
    while (const auto tag = scanner.next()) {
        if (!tag->afterEmptyLine)
            return false;
    }
    return true;
}

/// Gathers the tags of one PBN text into boards.
class PbnReader {
public:
    explicit PbnReader(QStringView text) : m_text(text), m_lines(text) {}

    BoardFile read() {
        const bool emptyLinesPart = !isDoubleSpaced(m_text);
        PbnScanner scanner(m_text);
        for (auto tag = scanner.next(); tag && !isOverLimit(m_file); tag = scanner.next()) {
            const std::optional<Field> field = fieldOf(tag->name);
            if ((tag->afterEmptyLine && emptyLinesPart) || (field && m_values[*field]))
                endBoard();
            if (field)
                take(*field, *tag);
            else if (!tag->value.isEmpty() && tag->value != u"?" && !tag->name.startsWith(u"Optimum"))
                m_file.holdsMore = true;
        }
        endBoard();
        m_file.holdsMore = m_file.holdsMore || scanner.sawComment();
        return m_file;
    }

private:
    void take(Field field, const PbnScanner::Tag& tag) {
        QString value = PbnScanner::unescaped(tag.value);
        if (value.startsWith("##")) {
            value.remove(0, 2);
            m_carried[field] = value;
        } else if (value == "#") {
            value = m_earlier[field];
        }
        if (value != m_earlier[field])
            m_earlier[field] = value; // otherwise the boards share one string
        m_values[field] = m_earlier[field];
        if (field == DealTag || !m_values[DealTag])
            m_line = m_lines.lineAt(tag.place);
    }

    QString valueOf(Field field) const {
        const QString value = m_values[field].value_or(m_carried[field]).trimmed();
        return value == "?" || value == "????.??.??" ? QString() : value;
    }

    void endBoard() {
        const QString deal = valueOf(DealTag).simplified();
        if (!deal.isEmpty() || (m_values[Number] && !valueOf(Number).isEmpty())) {
            Board board = Board::numbered(numberIn(valueOf(Number)).value_or(boardsSeen(m_file) + 1), {});
            if (const QString dealer = valueOf(DealerTag); !dealer.isEmpty())
                board.dealer = seatOfLetter(dealer.front()).value_or(board.dealer);
            board.vulnerability = vulnerabilityOf(valueOf(Vulnerable)).value_or(board.vulnerability);
            board.occasion = {valueOf(Event), valueOf(Site), valueOf(Date)};
            const qsizetype colon = deal.indexOf(':');
            addBoard(m_file, board, QStringView(deal).mid(colon + 1).split(' ', Qt::SkipEmptyParts),
                     colon > 0 ? seatOfLetter(deal.front()) : std::nullopt, m_line);
        }
        m_values = {};
    }

    QStringView m_text;
    LineCounter m_lines;
    BoardFile m_file;
    std::array<std::optional<QString>, FieldCount> m_values; ///< of the board being read
    std::array<QString, FieldCount> m_earlier;               ///< for "#"
    std::array<QString, FieldCount> m_carried;               ///< by "##"
    int m_line = 0;
};

} // namespace

BoardFile readPbn(QStringView text) {
    return PbnReader(text).read();
}

} // namespace madang::bridge
