#include "games/bingo/model/lists/anki.h"

#include <QHash>
#include <QRegularExpression>

namespace madang::bingo {
namespace {

QHash<QString, char32_t> namedEntities() {
    QHash<QString, char32_t> named{{"amp", U'&'},   {"lt", U'<'},     {"gt", U'>'},    {"quot", U'"'},  {"apos", U'\''},
                                   {"ndash", U'–'}, {"mdash", U'—'},  {"lsquo", U'‘'}, {"rsquo", U'’'}, {"ldquo", U'“'},
                                   {"rdquo", U'”'}, {"hellip", U'…'}, {"euro", U'€'},  {"OElig", U'Œ'}, {"oelig", U'œ'},
                                   {"minus", U'−'}, {"rarr", U'→'},   {"larr", U'←'},  {"bull", U'•'}};
    const QStringList latin1 =
        QString("nbsp iexcl cent pound curren yen brvbar sect uml copy ordf laquo not shy reg macr deg plusmn sup2 "
                "sup3 acute micro para middot cedil sup1 ordm raquo frac14 frac12 frac34 iquest Agrave Aacute Acirc "
                "Atilde Auml Aring AElig Ccedil Egrave Eacute Ecirc Euml Igrave Iacute Icirc Iuml ETH Ntilde Ograve "
                "Oacute Ocirc Otilde Ouml times Oslash Ugrave Uacute Ucirc Uuml Yacute THORN szlig agrave aacute acirc "
                "atilde auml aring aelig ccedil egrave eacute ecirc euml igrave iacute icirc iuml eth ntilde ograve "
                "oacute ocirc otilde ouml divide oslash ugrave uacute ucirc uuml yacute thorn yuml")
            .split(' ');
    char32_t code = U'\u00A0';
    for (const QString& name : latin1)
        named.insert(name, code++);
    return named;
}

/// An entity that is not known stays as it was written.
QString characterOf(const QRegularExpressionMatch& entity) {
    static const QHash<QString, char32_t> named = namedEntities();
    const QString name = entity.captured(1);
    const char32_t code = name.startsWith("#x", Qt::CaseInsensitive) ? name.mid(2).toUInt(nullptr, 16)
                          : name.startsWith('#')                     ? name.mid(1).toUInt()
                                                                     : named.value(name);
    const bool isCharacter = code > 0 && code <= QChar::LastValidCodePoint && !QChar::isSurrogate(code);
    return isCharacter ? QString::fromUcs4(&code, 1) : entity.captured();
}

} // namespace

AnkiHeader ankiHeaderOf(const QStringList& lines) {
    static const QRegularExpression setting(
        "^#(separator|html|tags|columns|notetype|deck|if matches|(?:notetype|deck|tags|guid) column):(.*)$",
        QRegularExpression::CaseInsensitiveOption);
    // A spreadsheet that has saved the file again has filled these rows up with empty cells.
    static const QRegularExpression firstWord(R"(^\s*+(\w++))");
    AnkiHeader header;
    for (; header.endLine < lines.size(); ++header.endLine) {
        const QString& line = lines[header.endLine];
        if (line.trimmed().isEmpty())
            continue;
        const QRegularExpressionMatch match = setting.match(line);
        if (!match.hasMatch())
            break;
        header.lines << line.simplified();
        const QString key = match.captured(1).toLower();
        const QString word = firstWord.match(match.captured(2)).captured(1).toLower();
        if (key == "separator")
            header.separator = separatorCalled(word.isEmpty() ? match.captured(2).left(1) : word);
        else if (key == "html")
            header.hasHtml = word == "true";
        else if (key.endsWith(" column") && word.toInt() > 0)
            header.ownColumns << word.toInt() - 1;
    }
    return header;
}

QString withoutHtml(QString field) {
    static const QRegularExpression lineBreak(R"((?:</?(?:br|div|p|li)\b[^<>]*+>\s*+)++)",
                                              QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression markup(R"(<[/!A-Za-z][^<>]*+>|\[sound:[^\[\]]*+\])");
    static const QRegularExpression entity(R"(&(#?\w{1,10});)");
    field.replace(lineBreak, " ").remove(markup);
    QString text;
    qsizetype copied = 0;
    for (const QRegularExpressionMatch& match : entity.globalMatch(field)) {
        text += field.mid(copied, match.capturedStart() - copied) + characterOf(match);
        copied = match.capturedEnd();
    }
    return text + field.mid(copied);
}

} // namespace madang::bingo
