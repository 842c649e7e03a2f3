#pragma once

#include <QString>

#include <optional>

namespace madang::bridge {

/// Finds the tags in PBN text, and passes over comments, auctions, tables and stray lines.
class PbnScanner {
public:
    struct Tag {
        QStringView name;
        QStringView value; ///< with its escapes still in it
        qsizetype place;
        bool afterEmptyLine;
    };

    explicit PbnScanner(QStringView text) : m_text(text) {}

    std::optional<Tag> next();

    /// Whether anything but tags, rows of a table and the header lines that Madang writes has been passed over.
    bool sawOtherText() const { return m_sawOtherText; }

    static QString unescaped(QStringView value);

private:
    std::optional<Tag> readTag();
    qsizetype skipSpace(qsizetype place) const;
    qsizetype endOfString(qsizetype place) const;
    qsizetype endOfLine(qsizetype place) const;
    void skipBraceComment();
    void findCommentEnd();

    QStringView m_text;
    qsizetype m_place = 0;
    qsizetype m_lineStart = 0;
    bool m_lineIsEmpty = true;
    bool m_sawEmptyLine = false;
    bool m_sawOtherText = false;
    bool m_inTable = false;
    qsizetype m_commentEnd = -1;     ///< the next closing brace, or the text's size
    qsizetype m_unclosedBefore = -1; ///< a brace before this place is not closed by that one
};

} // namespace madang::bridge
