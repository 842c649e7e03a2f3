#include "games/bridge/model/formats/record_readers.h"

#include <QRegularExpression>

namespace madang::bridge {
namespace {

std::optional<Seat> seatIn(QStringView text) {
    return text.isEmpty() ? std::nullopt : seatOfLetter(text.front());
}

/// Up to the star that ends a section. A reference such as "=1=" is a word of its own.
QStringList sectionWords(QStringView section) {
    static const QRegularExpression word(R"(=\d+=|\$\d+|[^\s=$]+)");
    QStringList words;
    for (auto matches = word.globalMatch(section.toString().section('*', 0, 0)); matches.hasNext();)
        words << matches.next().captured();
    return words;
}

bool isMark(const QString& word) {
    return QStringView(u"=$!?+^").contains(word.front());
}

} // namespace

void RecordReader::takePlayer(Seat seat, QStringView name) {
    m_record.players[seat] = name.left(longestName).trimmed().toString();
    m_leftOut = m_leftOut || name.size() > longestName;
}

void RecordReader::takeAuction(const Auction& auction) {
    m_record.auction = auction.mid(0, mostCalls);
    m_leftOut = m_leftOut || auction.size() > mostCalls;
    m_record.contract = contractOf(m_record.auction, m_board.dealer);
    m_record.passedOut = isFinished(m_record.auction) && !m_record.contract;
}

void RecordReader::takePbnAuction(QStringView firstSeat, QStringView section, const QMap<int, QString>& notes) {
    Auction auction;
    Seat first = seatIn(firstSeat).value_or(m_board.dealer);
    for (QString word : sectionWords(section)) {
        if (word == "-" && auction.isEmpty()) {
            first = clockwise(first, 1);
        } else if (word.compare("AP", Qt::CaseInsensitive) == 0) {
            while (!isFinished(auction))
                auction.append(Call());
        } else if (word.startsWith('=') && !auction.isEmpty()) {
            auction.last().explanation = notes.value(word.remove('=').toInt()).left(longestName * 10);
        } else if (const std::optional<Call> call = Call::named(QString(word).remove('?').replace("!!", "!"))) {
            auction.append(*call);
            m_leftOut = m_leftOut || word.contains('?');
        } else {
            m_leftOut = true;
            if (!isMark(word))
                break;
        }
    }
    if (first == m_board.dealer)
        takeAuction(auction);
    else
        m_leftOut = m_leftOut || !auction.isEmpty();
}

void RecordReader::takePbnContract(QStringView contract, QStringView declarer) {
    if (contract.isEmpty() && declarer.isEmpty())
        return;
    const std::optional<Seat> seat = seatIn(declarer.mid(declarer.startsWith('^') ? 1 : 0));
    const std::optional<Contract> named = seat ? Contract::named(contract, *seat) : std::nullopt;
    const bool passedOut = contract.compare(u"Pass", Qt::CaseInsensitive) == 0;
    if (named || passedOut) {
        m_record.contract = named;
        m_record.passedOut = passedOut;
    } else if (!m_record.contract) {
        m_leftOut = true;
    }
}

void RecordReader::takePlay(const QList<Card>& cards) {
    if (!m_record.contract) {
        m_leftOut = m_leftOut || !cards.isEmpty();
        return;
    }
    CardPlay play(*m_record.contract);
    const bool allLegal = play.addLegal(cards, m_board.deal);
    m_leftOut = m_leftOut || !allLegal;
    m_record.play = cardsOf(play.all());
    if (play.isOver())
        m_record.tricks = play.declarersTricks();
}

/// PBN has a row for each trick and a column for each seat, whoever leads.
void RecordReader::takePbnPlay(QStringView firstSeat, QStringView section) {
    QList<std::optional<Card>> cells;
    for (QString word : sectionWords(section)) {
        m_leftOut = m_leftOut || isMark(word) || word.endsWith('!') || word.endsWith('?');
        if (!isMark(word))
            cells.append(Card::named(word.remove('!').remove('?')));
    }
    const qsizetype written = std::ranges::count_if(cells, &std::optional<Card>::has_value);
    CardPlay play(m_record.contract.value_or(Contract()));
    const int first = indexOf(seatIn(firstSeat).value_or(play.turn()));
    while (!play.isOver()) {
        const std::optional<Card> card = cells.value(4 * play.tricksDone() + (indexOf(play.turn()) + 4 - first) % 4);
        if (!card || !play.allows({*card}, m_board.deal))
            break;
        play.add(*card);
    }
    m_leftOut = m_leftOut || play.count() < written;
    takePlay(cardsOf(play.all()));
}

void RecordReader::takeResult(QStringView tricks) {
    bool isNumber = false;
    const int count = tricks.left(10).toInt(&isNumber);
    if (m_record.contract && isNumber && count >= 0 && count <= handSize)
        m_record.tricks = count;
    else
        m_leftOut = m_leftOut || (!tricks.isEmpty() && !m_record.passedOut);
}

} // namespace madang::bridge
