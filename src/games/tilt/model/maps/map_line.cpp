#include "games/tilt/model/maps/map_line.h"

#include "games/tilt/model/maps/map_file.h"

#include <algorithm>

namespace madang::tilt {
namespace {

using Symbol = MapLine::Symbol;
using Character = MapLine::Character;

bool isOneOf(char32_t value, std::u32string_view set) {
    return set.find(value) != std::u32string_view::npos;
}

bool isInvisible(char32_t value) {
    const bool variationSelector = value >= 0xFE00 && value <= 0xFE0F;
    // NUL and Ctrl+Z pad the end of old files, and the Hangul filler is a blank that Korean keyboards can type.
    return QChar::category(value) == QChar::Other_Format || variationSelector || value == 0 || value == 0x1A ||
           value == 0x3164;
}

char32_t narrowed(char32_t value) {
    return value >= U'！' && value <= U'～' ? value - U'！' + U'!' : value;
}

Symbol symbolOf(char32_t value) {
    if (value >= '0' && value <= '9')
        return Symbol::Digit;
    if (QChar::isSpace(value) || isOneOf(value, U",;\"'、､“”‘’「」"))
        return Symbol::Separator;
    if (isOneOf(value, U"[{(【〔"))
        return Symbol::Open;
    if (isOneOf(value, U"]})】〕"))
        return Symbol::Close;
    return value == '/' ? Symbol::Slash : Symbol::Stray;
}

auto is(Symbol symbol) {
    return [symbol](const Character& character) { return character.symbol == symbol; };
}

} // namespace

MapLine::MapLine(QStringView text, int number) : m_text(text), m_number(number) {
    int column = 0;
    for (const char32_t value : text.toUcs4()) {
        ++column;
        if (!isInvisible(value))
            m_characters.push_back({symbolOf(narrowed(value)), narrowed(value), column});
    }
    const bool hadDecimals = dropEmptyDecimals();
    sortUndecodable();
    // Among cells such as 4.0, a 1.5 is a broken cell and not a title.
    const bool onlyNumbers = std::ranges::none_of(
        m_characters, [](const Character& c) { return c.symbol == Symbol::Stray && c.value != '.'; });
    m_kind = hadDecimals && onlyNumbers ? Kind::Cells : classify();
}

/// A spreadsheet may write its cells as 1.0, or as 1,0 where something other than a comma parts them.
bool MapLine::dropEmptyDecimals() {
    const bool commaIsPoint = m_text.contains(';') || m_text.contains('\t') || m_text.contains('"');
    std::vector<Character> kept;
    int decimals = 0;
    for (auto at = m_characters.begin(); at != m_characters.end(); ++at) {
        const bool isPoint = (at->value == '.' || (commaIsPoint && at->value == ',')) && !kept.empty() &&
                             kept.back().symbol == Symbol::Digit;
        const auto end =
            isPoint ? std::find_if(at + 1, m_characters.end(), [](const Character& c) { return c.value != '0'; })
                    : at + 1;
        if (end > at + 1 && (end == m_characters.end() || end->symbol != Symbol::Digit)) {
            ++decimals;
            at = end - 1;
        } else {
            kept.push_back(*at);
        }
    }
    if (decimals < Map::shortestSide)
        return false;
    m_characters = kept;
    return true;
}

/// Bytes that could not be decoded are either spaces between cells, or the letters of a title. A no-break space is one
/// byte and a Korean or Chinese letter is two, and a row has its digits apart where a title has a number or two.
void MapLine::sortUndecodable() {
    const auto isLost = [](const Character& c) { return c.value == QChar::ReplacementCharacter; };
    const auto lost = std::ranges::count_if(m_characters, isLost);
    if (lost == 0)
        return;
    const auto hasTwoTogether = [this](const auto& holds) {
        return std::ranges::adjacent_find(m_characters, [&](const Character& one, const Character& next) {
                   return holds(one) && holds(next);
               }) != m_characters.end();
    };
    const int digits = count(Symbol::Digit);
    const bool onlyCells = lost == count(Symbol::Stray);
    const bool spacedRow =
        onlyCells && !hasTwoTogether(is(Symbol::Digit)) &&
        (digits > 2 || (digits == 2 && !isLost(m_characters.front()) && !isLost(m_characters.back())));
    if (!hasTwoTogether(isLost) || spacedRow) {
        for (Character& character : m_characters)
            character.symbol = isLost(character) ? Symbol::Separator : character.symbol;
        return;
    }
    std::vector<Character> kept;
    int lostSoFar = 0;
    for (const Character& character : m_characters) {
        lostSoFar += isLost(character) ? 1 : 0;
        if (!isLost(character) || lostSoFar % 2 == 1)
            kept.push_back(character);
    }
    m_characters = std::move(kept);
}

MapLine::Kind MapLine::classify() {
    if (startsWithTitleTag())
        return Kind::Title;
    const bool wasSourceCode = stripSourceCode();
    if (wasSourceCode)
        return Kind::Cells;
    if (count(Symbol::Stray) == 0 && count(Symbol::Digit) + count(Symbol::Open) + count(Symbol::Close) > 0)
        return Kind::Cells;
    const auto isWordy = [](const Character& c) {
        return c.symbol != Symbol::Separator &&
               (QChar::isLetterOrNumber(c.value) || QChar::category(c.value) == QChar::Symbol_Other);
    };
    // Excel may be told its separator on a first line of its own.
    const bool isExcelHint = m_text.size() <= 8 && m_text.contains(u"sep=");
    return std::ranges::any_of(m_characters, isWordy) && !isExcelHint ? Kind::Words : Kind::Blank;
}

bool MapLine::startsWithTitleTag() const {
    auto next = std::ranges::find_if_not(m_characters, is(Symbol::Separator));
    for (const char32_t letter : std::u32string_view(U"title:")) {
        if (next == m_characters.end() || QChar::toLower(next->value) != letter)
            return false;
        ++next;
    }
    return true;
}

/// If the line is part of a list in source code, drops the declaration before it and the comment after it.
bool MapLine::stripSourceCode() {
    const auto end = m_characters.end();
    // The brackets in "int map[5][5] =" hold no cells.
    const auto equals = std::ranges::find(m_characters, U'=', &Character::value);
    const bool assigned = std::find_if(equals, end, is(Symbol::Open)) != end;
    auto open = std::find_if(assigned ? equals : m_characters.begin(), end, is(Symbol::Open));
    if (open == end)
        return false;

    const auto comment = std::adjacent_find(open, end, [](const Character& first, const Character& second) {
        return (first.value == '/' && second.value == '/') || (first.value == '#' && second.symbol != Symbol::Digit);
    });
    const auto firstContent = std::find_if(
        open, comment, [](const Character& c) { return c.symbol == Symbol::Digit || c.symbol == Symbol::Stray; });
    if (firstContent != comment && firstContent->symbol == Symbol::Stray)
        return false; // "[Easy] Level 1"
    const auto depth = std::count_if(open, firstContent, is(Symbol::Open));
    const bool closed = std::any_of(open, comment, is(Symbol::Close));
    const bool prefixed = std::any_of(m_characters.begin(), open, is(Symbol::Stray));
    if (prefixed && closed && depth < 2 && !assigned)
        return false; // "Level (12)"
    if (!prefixed && std::any_of(open, comment, is(Symbol::Stray)) && depth < 2)
        return false; // "[1] The first map", unless it turns out to resemble a row

    m_hadSourceCode = prefixed || comment != end;
    m_characters = {prefixed ? open : m_characters.begin(), comment};
    return true;
}

int MapLine::count(Symbol symbol) const {
    return static_cast<int>(std::ranges::count_if(m_characters, is(symbol)));
}

QString MapLine::text() const {
    return tidyTitle(m_text.toString());
}

bool MapLine::couldBeRow() const {
    const auto isCell = [](const Character& c) { return cellOfDigit(c.value).has_value(); };
    const auto cells = std::ranges::count_if(m_characters, isCell);
    return m_kind == Kind::Cells && cells >= Map::shortestSide && cells == count(Symbol::Digit);
}

QList<Map> MapLine::shareCodes() const {
    QList<Map> maps;
    QString word;
    const auto endWord = [&] {
        if (const std::optional<Map> map =
                word.size() < qsizetype{2} * Map::mostCells ? Map::fromShareCode(word) : std::nullopt;
            map && !flawOf(*map))
            maps.append(*map);
        word.clear();
    };
    for (const Character& character : m_characters) {
        if (character.symbol == Symbol::Digit || character.symbol == Symbol::Slash)
            word += QChar(character.value);
        else if (!word.isEmpty())
            endWord();
    }
    endWord();
    return maps;
}

QString MapLine::title(std::optional<QChar> padding) const {
    QString words = text();
    while (padding && words.endsWith(*padding))
        words.chop(1);
    if ((padding || m_kind == Kind::Title) && words.size() > 1 && words.startsWith('"') && words.endsWith('"'))
        words = words.mid(1, words.size() - 2).replace("\"\"", "\"");
    if (m_kind == Kind::Title) {
        const auto colon = std::ranges::find_if(words, [](QChar c) { return narrowed(c.unicode()) == ':'; });
        words.remove(0, colon - words.begin() + 1);
    }
    return words.trimmed();
}

bool MapLine::resemblesRow(int width, bool packed) const {
    const int digits = count(Symbol::Digit);
    const int strays = count(Symbol::Stray) + count(Symbol::Slash);
    const auto first = std::ranges::find_if_not(m_characters, is(Symbol::Separator));
    const bool isNumbering = first->value == '#' && std::all_of(first + 1, first + 1 + digits, is(Symbol::Digit));
    if (isNumbering && strays == 1 && !packed)
        return false; // "#12" above "1 2"
    if (strays == 1 && (digits == width || digits == width - 1))
        return true;
    return (digits + strays == width && digits > strays) || holdsWholeRow(width);
}

/// As in "1 1 2 1 5 top row" or "Row: 1 1 2 1 5". Two digits together are too common in titles to count.
bool MapLine::holdsWholeRow(int width) const {
    int run = 0;
    bool spaced = true;
    bool atStart = true;
    const auto isRow = [&] { return width > 2 && run == width && (spaced || atStart); };
    Symbol previous = Symbol::Separator;
    for (const Character& character : m_characters) {
        if (character.symbol == Symbol::Digit) {
            ++run;
            spaced = spaced && previous != Symbol::Digit;
        } else if (character.symbol == Symbol::Stray || character.symbol == Symbol::Slash) {
            if (isRow())
                return true;
            run = 0;
            spaced = true;
            atStart = false;
        }
        previous = character.symbol;
    }
    return isRow();
}

bool MapLine::isMostlyDigits() const {
    return count(Symbol::Digit) >= std::max(2, count(Symbol::Stray) - 1);
}

bool MapLine::resemblesShareCode() const {
    return count(Symbol::Slash) > 0 && count(Symbol::Digit) >= 3 * count(Symbol::Stray) &&
           std::ranges::none_of(m_characters, [](const Character& c) { return isOneOf(c.value, U"06789"); });
}

MapError MapLine::firstStray() const {
    return notACell(*std::ranges::find_if(m_characters, is(Symbol::Stray)));
}

MapError MapLine::notACell(const Character& character) const {
    return {
        .kind = MapError::Kind::NotACell, .line = m_number, .column = character.column, .character = character.value};
}

} // namespace madang::tilt
