#pragma once

#include "games/tilt/model/maps/map.h"
#include "games/tilt/model/maps/map_error.h"

#include <vector>

namespace madang::tilt {

/// One line of a map file, sorted into the kinds of character that matter.
class MapLine {
public:
    enum class Symbol { Digit, Separator, Open, Close, Slash, Stray };

    struct Character {
        Symbol symbol;
        char32_t value; ///< full-width forms are narrowed
        int column;     ///< from 1
    };

    enum class Kind {
        Blank, ///< no cells and no words: nothing, separators, or a rule such as "-----"
        Cells, ///< cells, brackets, or both
        Title, ///< starts with "Title:"
        Words,
    };

    /// The text must outlive the line.
    MapLine(QStringView text, int number);

    Kind kind() const { return m_kind; }
    int number() const { return m_number; }

    /// Without invisible characters, and without what source code puts around a list.
    const std::vector<Character>& characters() const { return m_characters; }

    /// The line as it stands, for keeping as a note.
    QString text() const;

    /// Whether a declaration or a comment of source code was left out of characters().
    bool hadSourceCode() const { return m_hadSourceCode; }

    /// Whether it has two or more cells, and nothing that cannot be in a row.
    bool couldBeRow() const;

    /// The playable share codes that stand among its words.
    QList<Map> shareCodes() const;

    /// The line as a title. `padding` is what a spreadsheet parts its cells with, if the map came from one.
    QString title(std::optional<QChar> padding) const;

    /// Whether these words could be a row of such a map but for a slip. `packed` rows have no separators.
    bool resemblesRow(int width, bool packed) const;

    /// Whether these words are mostly digits, as a broken share code or a row with odd separators is.
    bool isMostlyDigits() const;
    bool resemblesShareCode() const;

    /// The error for the first character that is no cell.
    MapError firstStray() const;
    MapError notACell(const Character& character) const;

private:
    bool dropEmptyDecimals();
    void sortUndecodable();
    Kind classify();
    bool startsWithTitleTag() const;
    bool stripSourceCode();
    int count(Symbol symbol) const;
    bool holdsWholeRow(int width) const;

    QStringView m_text;
    int m_number;
    std::vector<Character> m_characters;
    bool m_hadSourceCode = false;
    Kind m_kind;
};

} // namespace madang::tilt
