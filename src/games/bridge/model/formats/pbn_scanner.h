#pragma once

#include <QString>

#include <optional>

namespace madang::bridge {

/// Finds the tags in PBN text, and gathers the comments, calls, cards and double-dummy tricks between them. Other
/// tables and stray lines are passed over.
class PbnScanner {
public:
    struct Tag {
        QStringView name;
        QStringView value; ///< with its escapes still in it
        qsizetype place;
        bool afterEmptyLine;
    };

    /// What stood between two tags.
    struct Asides {
        QString section;                        ///< what follows an Auction, Play or OptimumResultTable tag
        QString comments;                       ///< each ends with a line break
        QString laterComments;                  ///< those after an empty line
        std::optional<qsizetype> unclosedBrace; ///< the place of the first
    };

    explicit PbnScanner(QStringView text) : m_text(text) {}

    std::optional<Tag> next();
    /// What the last call of next() went through.
    const Asides& asides() const { return m_asides; }

    /// Where something was first passed over that is none of those, nor a row of a table or a header that Madang
    /// writes.
    std::optional<qsizetype> firstStrayText() const { return m_firstStrayText; }

    static QString unescaped(QStringView value);

private:
    std::optional<Tag> readTag();
    void passCharacter();
    void noteStrayText();
    qsizetype skipSpace(qsizetype place) const;
    qsizetype endOfString(qsizetype place) const;
    qsizetype endOfLine(qsizetype place) const;
    void skipBraceComment();
    void findCommentEnd();
    void addComment(QStringView words);

    QStringView m_text;
    qsizetype m_place = 0;
    qsizetype m_lineStart = 0;
    bool m_lineIsEmpty = true;
    bool m_sawEmptyLine = false;
    std::optional<qsizetype> m_firstStrayText;
    bool m_inTable = false;
    bool m_inSection = false;
    Asides m_asides;
    qsizetype m_commentEnd = -1;     ///< the next closing brace, or the text's size
    qsizetype m_unclosedBefore = -1; ///< a brace before this place is not closed by that one
};

} // namespace madang::bridge
