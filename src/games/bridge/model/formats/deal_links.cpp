#include "games/bridge/model/formats/deal_links.h"

#include <QRegularExpression>
#include <QUrl>
#include <QUrlQuery>

namespace madang::bridge {
namespace {

/// For a link that has a value for each hand.
QString linOfSeats(const QUrlQuery& query) {
    const auto value = [&](const char* key) { return query.queryItemValue(key, QUrl::FullyDecoded).remove('|'); };
    const qsizetype dealer = value("d").isEmpty() ? -1 : QStringView(u"swne").indexOf(value("d").front());
    const QString vulnerability = QStringList{"n", "e", "b"}.contains(value("v")) ? value("v") : "o";
    return "md|" + (dealer < 0 ? QString() : QString::number(dealer + 1)) +
           QStringList{value("s"), value("w"), value("n"), value("e")}.join(',') + "|sv|" + vulnerability + "|ah|" +
           value("b") + '|';
}

QString linOf(const QString& query) {
    static const QRegularExpression linValue("(?:^|&)lin=", QRegularExpression::CaseInsensitiveOption);
    // To the end of the line, because the chat in a partly encoded link may hold spaces and ampersands.
    if (const QRegularExpressionMatch lin = linValue.match(query); lin.hasMatch())
        return QUrl::fromPercentEncoding(query.sliced(lin.capturedEnd()).toUtf8()).simplified();
    constexpr qsizetype longestQuery = 4096;
    return linOfSeats(QUrlQuery(query.left(longestQuery).section(' ', 0, 0).toLower()));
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
