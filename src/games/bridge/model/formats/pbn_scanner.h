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
    bool sawComment() const { return m_sawComment; }

    static QString unescaped(QStringView value);

private:
    std::optional<Tag> readTag();
    qsizetype skipSpace(qsizetype place) const;
    qsizetype endOfString(qsizetype place) const;
    qsizetype endOfLine(qsizetype place) const;
    void skipBraceComment();

    QStringView m_text;
    qsizetype m_place = 0;
    qsizetype m_lineStart = 0;
    bool m_lineIsEmpty = true;
    bool m_sawEmptyLine = false;
    bool m_sawComment = false;
    bool m_bracesClose = true; ///< false once it is known that no closing brace is left
};

} // namespace madang::bridge
