#include "games/bridge/model/formats/record_readers.h"

#include "games/bridge/model/cards/notation.h"
#include "games/bridge/model/formats/board_readers.h"
#include "games/bridge/model/formats/record_writers.h"

#include <QRegularExpression>

namespace madang::bridge {
namespace {

constexpr qsizetype longestExplanation = 1000;

std::optional<Seat> seatIn(QStringView text) {
    return text.isEmpty() ? std::nullopt : seatOfLetter(text.front());
}

bool isMark(const QString& word) {
    return QStringView(u"=$!?^").contains(word.front());
}

/// A dash stands for a call or a card that is not known, and a plus for one that is still to come.
bool holdsPlace(const QString& word) {
    return word == "+" || word.count('-') == word.size();
}

} // namespace

std::optional<Seat> firstCallerOf(QStringView firstSeat, QStringView section) {
    const auto firstCall = std::ranges::find_if(section, [](QChar c) { return c.isLetterOrNumber(); });
    const std::optional<Seat> seat = seatIn(firstSeat);
    const auto dashes = static_cast<int>(std::count(section.begin(), firstCall, u'-'));
    return seat ? std::optional(clockwise(*seat, dashes)) : std::nullopt;
}

void RecordReader::leaveOut(Omission::Kind kind, QStringView quote) {
    if (kind != Omission::Kind::UnknownValue && m_named.contains(kind))
        return;
    m_named.append(kind);
    addOmission(m_file, {kind, quoteOf(quote), m_line, m_board.number});
}

/// Up to the star that ends a section. A reference such as "=1=" is a word of its own.
QStringList RecordReader::wordsOf(QStringView section) {
    static const QRegularExpression word(R"(=\d+=|\$\d+|[^\s=$]+)");
    const QString used = section.left(section.indexOf('*')).toString().simplified();
    if (used.size() > longestSection)
        leaveOut(Omission::Kind::TooLong, used);
    QStringList words;
    for (auto matches = word.globalMatch(used.left(longestSection)); matches.hasNext();)
        words << matches.next().captured();
    return words;
}

void RecordReader::takePlayer(Seat seat, QStringView name) {
    m_record.players[seat] = name.left(longestName).trimmed().toString();
    if (name.size() > longestName)
        leaveOut(Omission::Kind::TooLong, name);
}

void RecordReader::takeAuction(const Auction& auction) {
    m_record.auction = auction.mid(0, mostCalls);
    if (auction.size() > mostCalls)
        leaveOut(Omission::Kind::UnknownCall, auction[mostCalls].name());
    m_record.contract = contractOf(m_record.auction, m_board.dealer);
    m_record.passedOut = isFinished(m_record.auction) && !m_record.contract;
}

/// A note is PBN's only way to write an alert.
void RecordReader::explain(Call& call, const QString& note) {
    call.alerted = true;
    if (note.size() > longestExplanation)
        leaveOut(Omission::Kind::TooLong, note);
    if (note.compare(plainAlertNote, Qt::CaseInsensitive) != 0)
        call.explanation = (call.explanation + ' ' + withSuitSigns(note.left(longestExplanation))).trimmed();
}

void RecordReader::takePbnAuction(QStringView firstSeat, QStringView section, QMap<int, QString> notes) {
    Auction auction;
    QList<int> usedNotes;
    for (const QString& word : wordsOf(section)) {
        if (word == "+" || (holdsPlace(word) && auction.isEmpty()))
            continue;
        if (word.compare("AP", Qt::CaseInsensitive) == 0) {
            while (!isFinished(auction))
                auction.append(Call());
        } else if (word.startsWith('=') && !auction.isEmpty()) {
            usedNotes.append(QString(word).remove('=').toInt());
            explain(auction.last(), notes.value(usedNotes.last()));
        } else if (word == "!" && !auction.isEmpty()) {
            auction.last().alerted = true;
        } else if (const std::optional<Call> call = Call::named(QString(word).remove('?').replace("!!", "!"))) {
            auction.append(*call);
            if (word.contains('?'))
                leaveOut(Omission::Kind::Marks, word);
        } else if (isMark(word)) {
            leaveOut(Omission::Kind::Marks, word);
        } else {
            leaveOut(Omission::Kind::UnknownCall, word);
            break;
        }
    }
    for (const int number : usedNotes)
        notes.remove(number);
    if (!notes.isEmpty())
        leaveOut(Omission::Kind::LooseNote, notes.first());
    if (firstCallerOf(firstSeat, section).value_or(m_board.dealer) == m_board.dealer)
        takeAuction(auction);
    else if (!auction.isEmpty())
        leaveOut(Omission::Kind::AuctionFromOtherSeat);
}

void RecordReader::takePbnContract(QStringView contract, QStringView declarer) {
    std::optional<Seat> seat = seatIn(declarer.mid(declarer.startsWith('^') ? 1 : 0));
    if (!seat && m_record.contract)
        seat = m_record.contract->declarer;
    const std::optional<Contract> named = seat ? Contract::named(contract, *seat) : std::nullopt;
    const bool passedOut = contract.compare(u"Pass", Qt::CaseInsensitive) == 0;
    if (named || passedOut) {
        if (isFinished(m_record.auction) && named != m_record.contract)
            leaveOut(Omission::Kind::ContractAgainstAuction);
        m_record.contract = named;
        m_record.passedOut = passedOut;
    } else if (!contract.isEmpty()) {
        leaveOut(Omission::Kind::UnknownValue, QString("Contract " + quoteOf(contract)));
    } else if (!declarer.isEmpty() && !m_record.passedOut &&
               (!m_record.contract || seat != m_record.contract->declarer)) {
        leaveOut(Omission::Kind::UnknownValue, QString("Declarer " + quoteOf(declarer)));
    }
}

void RecordReader::takePlay(const QList<Card>& cards) {
    if (cards.isEmpty())
        return;
    if (!m_record.contract)
        return leaveOut(Omission::Kind::PlayWithoutContract);
    CardPlay play(*m_record.contract);
    const Seat leader = play.turn();
    const bool allLegal = play.addLegal(cards, m_board.deal);
    if (!cards.first().isIn(m_board.deal[leader]))
        leaveOut(Omission::Kind::PlayFromOtherSeat);
    else if (!allLegal)
        leaveOut(Omission::Kind::IllegalCard, cards[play.count()].name());
    m_record.play = cardsOf(play.all());
    if (play.isOver())
        m_record.tricks = play.declarersTricks();
}

/// PBN has a row for each trick and a column for each seat, whoever leads.
void RecordReader::takePbnPlay(QStringView firstSeat, QStringView section) {
    QStringList cells;
    for (QString word : wordsOf(section)) {
        if (isMark(word) || word.endsWith('!') || word.endsWith('?'))
            leaveOut(Omission::Kind::Marks, word);
        if (!isMark(word))
            cells.append(holdsPlace(word) ? QString() : word.remove('!').remove('?'));
    }
    if (cells.join("").isEmpty())
        return;
    if (!m_record.contract)
        return leaveOut(Omission::Kind::PlayWithoutContract);
    CardPlay play(*m_record.contract);
    const Seat leader = play.turn();
    if (seatIn(firstSeat).value_or(leader) != leader)
        return leaveOut(Omission::Kind::PlayFromOtherSeat);
    QString next;
    while (!play.isOver()) {
        const int place = 4 * play.tricksDone() + (indexOf(play.turn()) + 4 - indexOf(leader)) % 4;
        next = cells.value(place);
        const std::optional<Card> card = Card::named(next);
        if (!card || !play.allows({*card}, m_board.deal))
            break;
        play.add(*card);
        cells[place].clear();
        next.clear();
    }
    cells.prepend(next);
    cells.removeAll(QString());
    if (!cells.isEmpty())
        leaveOut(Omission::Kind::IllegalCard, cells.first());
    takePlay(cardsOf(play.all()));
}

/// Declarer's tricks, or those of the side that is named: "11", "NS 11" or "EW 2 NS 11".
void RecordReader::takeResult(QStringView result) {
    if (result.isEmpty() || (m_record.passedOut && result == u"0"))
        return;
    static const QRegularExpression form(R"(^\^?(NS|EW)?\s*(1[0-3]|0?\d)(?:\s+(?:NS|EW)\s*\d+)?$)");
    const QRegularExpressionMatch match = form.match(quoteOf(result).toUpper());
    if (!m_record.contract || !match.hasMatch())
        return leaveOut(Omission::Kind::UnknownValue, QString("Result " + quoteOf(result)));
    const int count = match.capturedView(2).toInt();
    const bool ofDefenders =
        match.hasCaptured(1) && match.captured(1) != holderNames[pairOf(m_record.contract->declarer)];
    m_record.tricks = ofDefenders ? handSize - count : count;
}

} // namespace madang::bridge
