#include "games/bridge/model/formats/pbn_scanner.h"

#include "games/bridge/model/formats/board_readers.h"
#include "games/bridge/model/formats/pbn_analysis.h"

namespace madang::bridge {
namespace {

bool isOwnHeader(QStringView comment) {
    const QStringView words = comment.sliced(1).trimmed();
    return comment.front() == '%' &&
           (words.startsWith(u"PBN") || words == u"EXPORT" || words.startsWith(u"Content-type", Qt::CaseInsensitive));
}

} // namespace

std::optional<PbnScanner::Tag> PbnScanner::next() {
    m_asides = {};
    while (m_place < m_text.size()) {
        const QChar here = m_text[m_place];
        if (endsLine(m_text, m_place)) {
            m_sawEmptyLine = m_sawEmptyLine || m_lineIsEmpty;
            m_lineIsEmpty = true;
            m_lineStart = ++m_place;
            if (m_inSection)
                m_asides.section += ' ';
            continue;
        }
        m_lineIsEmpty = m_lineIsEmpty && here.isSpace();
        if (here == ';' || (here == '%' && m_place == m_lineStart)) {
            const QStringView line = m_text.sliced(m_place, endOfLine(m_place) - m_place);
            if (here == ';')
                addComment(line.sliced(1).chopped(line.endsWith('\r') ? 1 : 0));
            else if (!isOwnHeader(line))
                noteStrayText();
            m_place += line.size();
        } else if (here == '{') {
            skipBraceComment();
        } else if (here == '"') { // in a table, where a brace starts no comment
            m_place = endOfString(m_place + 1);
            m_place += m_text.sliced(m_place).startsWith('"') ? 1 : 0;
        } else if (here == '[') {
            std::optional<Tag> tag = readTag();
            if (tag)
                return tag;
            passCharacter();
        } else {
            passCharacter();
        }
    }
    return std::nullopt;
}

void PbnScanner::passCharacter() {
    const QChar here = m_text[m_place];
    const bool tableHasEnded = m_inTable && m_sawEmptyLine;
    if (m_inSection && !tableHasEnded)
        m_asides.section += here;
    else if (!here.isSpace() && (!m_inTable || tableHasEnded) && !m_asides.unclosedBrace)
        noteStrayText();
    ++m_place;
}

void PbnScanner::noteStrayText() {
    m_firstStrayText = m_firstStrayText.value_or(m_place);
}

void PbnScanner::skipBraceComment() {
    if (m_commentEnd < m_place)
        findCommentEnd();
    if (m_place < m_unclosedBefore) {
        m_asides.unclosedBrace = m_asides.unclosedBrace.value_or(m_place);
        ++m_place;
        return;
    }
    addComment(m_text.sliced(m_place + 1, m_commentEnd - m_place - 1).trimmed());
    m_place = m_commentEnd + 1;
}

void PbnScanner::addComment(QStringView words) {
    QString& comments = m_sawEmptyLine ? m_asides.laterComments : m_asides.comments;
    comments += words.toString().replace("\r\n", "\n").replace('\r', '\n') + '\n';
}

/// A comment that was never closed must not swallow the boards after it. The sign of one is that the next closing brace
/// belongs to something else: a later comment with tags before it, or a tag.
void PbnScanner::findCommentEnd() {
    m_commentEnd = m_text.indexOf('}', m_place);
    if (m_commentEnd < 0) {
        m_commentEnd = m_unclosedBefore = m_text.size();
        return;
    }
    qsizetype lastTag = -1;
    bool inQuotes = false;
    for (qsizetype at = m_place + 1; at < m_commentEnd; ++at) {
        if (m_text[at] == '[' && endsLine(m_text, at - 1))
            lastTag = at;
        else if (m_text[at] == '{')
            m_unclosedBefore = lastTag;
        inQuotes = !endsLine(m_text, at) && inQuotes != (m_text[at] == '"');
    }
    if (inQuotes && lastTag >= 0 && endOfLine(lastTag) > m_commentEnd)
        m_unclosedBefore = lastTag;
}

std::optional<PbnScanner::Tag> PbnScanner::readTag() {
    const qsizetype nameStart = skipSpace(m_place + 1);
    qsizetype nameEnd = nameStart;
    while (nameEnd < m_text.size() && (m_text[nameEnd].isLetterOrNumber() || m_text[nameEnd] == '_'))
        ++nameEnd;
    const qsizetype quote = skipSpace(nameEnd);
    // A word processor curls the quotes of a file that is typed by hand.
    if (nameEnd == nameStart || quote == m_text.size() || (m_text[quote] != '"' && m_text[quote] != u'“'))
        return std::nullopt;

    // The value ends at the quote that a bracket follows, so a quote that someone did not escape does no harm.
    qsizetype end = quote + 1;
    const auto closes = [&] {
        return (m_text[end] == '"' || m_text[end] == u'”') && m_text.sliced(skipSpace(end + 1)).startsWith(']');
    };
    for (; end < m_text.size() && !endsLine(m_text, end) && !closes(); ++end)
        end += m_text.sliced(end).startsWith(u"\\\"") || m_text.sliced(end).startsWith(u"\\\\") ? 1 : 0;

    const Tag tag{m_text.sliced(nameStart, nameEnd - nameStart), m_text.sliced(quote + 1, end - quote - 1), m_place,
                  m_sawEmptyLine};
    m_sawEmptyLine = false;
    m_inTable = tag.name.endsWith(u"Table");
    m_inSection = tag.name.compare(u"Auction", Qt::CaseInsensitive) == 0 ||
                  tag.name.compare(u"Play", Qt::CaseInsensitive) == 0 || tag.name == tableTagName;
    m_place = end < m_text.size() && !endsLine(m_text, end) ? skipSpace(end + 1) + 1 : end;
    return tag;
}

qsizetype PbnScanner::skipSpace(qsizetype place) const {
    while (place < m_text.size() && m_text[place].isSpace())
        ++place;
    return place;
}

qsizetype PbnScanner::endOfString(qsizetype place) const {
    while (place < m_text.size() && m_text[place] != '"' && !endsLine(m_text, place))
        ++place;
    return place;
}

qsizetype PbnScanner::endOfLine(qsizetype place) const {
    while (place < m_text.size() && !endsLine(m_text, place))
        ++place;
    return place;
}

QString PbnScanner::unescaped(QStringView value) {
    QString text;
    for (qsizetype at = 0; at < value.size(); ++at) {
        // Any other backslash is itself, as in the headers of tables.
        at += value.sliced(at).startsWith(u"\\\"") || value.sliced(at).startsWith(u"\\\\") ? 1 : 0;
        text += value[at];
    }
    return text;
}

} // namespace madang::bridge
