#pragma once

#include <QString>

#include <optional>

namespace madang::bridge {

/// Finds the tags in PBN text, and gathers the comments, calls and cards between them. Tables and stray lines are
/// passed over.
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
        QString section;       ///< the calls or cards after an Auction or Play tag
        QString comments;      ///< each ends with a line break
        QString laterComments; ///< those after an empty line
    };

    explicit PbnScanner(QStringView text) : m_text(text) {}

    std::optional<Tag> next();
    /// What the last call of next() went through.
    const Asides& asides() const { return m_asides; }

    /// Whether anything but those, rows of a table and the header lines that Madang writes has been passed over.
    bool sawOtherText() const { return m_sawOtherText; }

    static QString unescaped(QStringView value);

private:
    std::optional<Tag> readTag();
    void passCharacter();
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
    bool m_sawOtherText = false;
    bool m_inTable = false;
    bool m_inSection = false;
    Asides m_asides;
    qsizetype m_commentEnd = -1;     ///< the next closing brace, or the text's size
    qsizetype m_unclosedBefore = -1; ///< a brace before this place is not closed by that one
};

} // namespace madang::bridge
