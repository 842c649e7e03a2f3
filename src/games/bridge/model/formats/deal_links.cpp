#include "games/bridge/model/formats/deal_links.h"

#include <QMap>
#include <QRegularExpression>
#include <QUrl>
#include <QUrlQuery>

namespace madang::bridge {
namespace {

/// Calls or cards, among which a link has explanations in round brackets and comments in braces.
QString linOfMoves(const QString& key, const QString& moves) {
    static const QRegularExpression part(R"(\(([^)]*)\)?|\{([^}]*)\}?|[^({]+)");
    QString lin;
    for (auto parts = part.globalMatch(moves); parts.hasNext();) {
        const QRegularExpressionMatch match = parts.next();
        const int kind = match.lastCapturedIndex();
        lin += QStringList{key, "an", "nt"}.at(kind) + '|' + match.captured(kind) + '|';
    }
    return lin;
}

/// For a link that has a value for each hand.
QString linOfSeats(const QUrlQuery& query) {
    QMap<QString, QString> values;
    for (const auto& [key, value] : query.queryItems(QUrl::FullyDecoded))
        values.insert(key.toLower().remove('|'), QString(value).replace('|', '/').simplified());
    const auto take = [&](const char* key) { return values.take(key); };
    const auto takeBySeat = [&](const QString& ending) {
        QStringList parts;
        for (const QChar seat : QStringView(u"swne"))
            parts << values.take(seat + ending).replace(',', ' ');
        return parts.join(',');
    };
    const QString dealerName = take("d").toLower();
    const qsizetype dealer = dealerName.isEmpty() ? -1 : QStringView(u"swne").indexOf(dealerName.front());
    const QString vulnerability = take("v").toLower();
    QString lin = "md|" + (dealer < 0 ? QString() : QString::number(dealer + 1)) + takeBySeat("");
    lin += "|pn|" + takeBySeat("n");
    lin += "|sv|" + (QStringList{"n", "e", "b"}.contains(vulnerability) ? vulnerability : "o");
    lin += "|ah|" + take("b") + '|';
    lin += linOfMoves("mb", take("a"));
    lin += linOfMoves("pc", take("p"));
    lin += "mc|" + take("c") + '|';
    values.remove("bbo"); // says only where the link came from
    for (const QString& key : values.keys())
        lin += otherLinkPartKey + ('|' + key) + "=|";
    return lin;
}

QString linOf(const QString& query) {
    static const QRegularExpression linValue("(?:^|&)lin=", QRegularExpression::CaseInsensitiveOption);
    // To the end of the line, because the chat in a partly encoded link may hold spaces and ampersands.
    if (const QRegularExpressionMatch lin = linValue.match(query); lin.hasMatch())
        return QUrl::fromPercentEncoding(query.sliced(lin.capturedEnd()).replace('+', ' ').toUtf8()).simplified();
    // The link ends at a space, unless that is in an explanation or a comment.
    static const QRegularExpression link(R"(^(?:\([^()]*+\)|\{[^{}]*+\}|[^\s({]++|[({])*+)");
    return linOfSeats(QUrlQuery(link.match(query).captured().replace('+', "%20")));
}

} // namespace

QString withLinksAsLin(QStringView text) {
    static const QRegularExpression sign(dealLinkSign, QRegularExpression::CaseInsensitiveOption);
    QString lin;
    for (const QStringView line : text.tokenize(u'\n')) {
        const qsizetype mark = line.indexOf('?');
        // A link in the chat of a LIN file is only chat.
        const bool isLink = mark >= 0 && !line.first(mark).contains('|') && line.contains(sign);
        if (isLink)
            lin += "|qx||" + linOf(line.sliced(mark + 1).trimmed().toString()) + '|';
        else
            lin += line;
        lin += '\n';
    }
    return lin;
}

} // namespace madang::bridge
