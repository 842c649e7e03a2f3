#include "games/bridge/model/formats/pbn_analysis.h"

#include <QCryptographicHash>
#include <QStringList>

namespace madang::bridge {
namespace {

constexpr std::array tableSeats{Seat::North, Seat::South, Seat::East, Seat::West};
constexpr std::array tableStrains{Strain::NoTrump, Strain::Spades, Strain::Hearts, Strain::Diamonds, Strain::Clubs};

QString scoreValueOf(const Analysis& analysis) {
    return (analysis.northSouthDeclare() ? "NS " : "EW ") + QString::number(analysis.declarersScore());
}

/// Such as "NS 4S,N 3NT;0a1b2c3d". Files depend on what goes into the digest, so that must not change.
QString parValueOf(const Board& board, const Analysis& analysis) {
    QStringList contracts;
    for (const ParContract& par : analysis.contracts)
        contracts << holderNames[par.declarers] + ' ' + Contract{par.level, par.strain}.name();
    QByteArray facts = (contracts.join(',') + scoreValueOf(analysis) + seatNames[board.dealer] +
                        vulnerabilityNames[board.vulnerability])
                           .toLatin1();
    for (const Seat seat : allSeats) {
        facts += dottedText(board.deal[seat]).toLatin1();
        for (const Strain strain : allStrains)
            facts += static_cast<char>(analysis.tricksOf(seat, strain));
    }
    return contracts.join(',') + ';' + QCryptographicHash::hash(facts, QCryptographicHash::Sha1).left(4).toHex();
}

/// What cannot be read stays 0, which the digest then shows up.
Analysis withTable(const QString& rows) {
    Analysis analysis;
    const QStringList words = rows.simplified().split(' ');
    for (qsizetype at = 0; at + 2 < words.size(); at += 3) {
        const std::optional<Seat> seat = seatNames.find(words[at]);
        const std::optional<Strain> strain = strainNames.find(words[at + 1]);
        if (seat && strain)
            analysis.tricks[indexOf(*seat)][indexOf(*strain)] =
                static_cast<std::uint8_t>(std::clamp(words[at + 2].toInt(), 0, handSize));
    }
    return analysis;
}

} // namespace

QString pbnParOf(const Board& board, const Analysis& analysis) {
    return QString("[%1 \"%2\"]\r\n").arg(parTagName, parValueOf(board, analysis));
}

QString pbnScoreOf(const Analysis& analysis) {
    return QString("[%1 \"%2\"]\r\n").arg(scoreTagName, scoreValueOf(analysis));
}

QString pbnTableOf(const Analysis& analysis) {
    QString lines = QString("[%1 \"Declarer;Denomination\\2R;Result\\2R\"]\r\n").arg(tableTagName);
    for (const Seat seat : tableSeats) {
        for (const Strain strain : tableStrains)
            lines += QString("%1 %2 %3\r\n")
                         .arg(letterOf(seat))
                         .arg(strainNames[strain], 2)
                         .arg(analysis.tricksOf(seat, strain), 2);
    }
    return lines;
}

std::optional<Analysis> analysisOf(const Board& board, const PbnAnalysis& written) {
    constexpr qsizetype longestPar = 200;
    constexpr int highestScore = 7600;
    if (written.par.isEmpty() || written.par.size() > longestPar)
        return std::nullopt;
    Analysis analysis = withTable(written.rows);
    for (const QString& each : written.par.toString().section(';', 0, 0).split(',', Qt::SkipEmptyParts)) {
        const std::optional<Holder> declarers = holderNames.find(each.section(' ', 0, 0));
        const std::optional<Contract> contract = Contract::named(each.section(' ', 1), {});
        if (!declarers || !contract)
            return std::nullopt;
        const int tricks = analysis.tricksOf(firstSeatOf(*declarers), contract->strain);
        analysis.contracts.append({contract->level, contract->strain, *declarers, tricks - contract->tricksNeeded()});
    }
    const int score = std::clamp(written.score.mid(3).toInt(), -highestScore, highestScore);
    analysis.scoreForNorthSouth = written.score.startsWith(u"NS") ? score : -score;
    return parValueOf(board, analysis) == written.par ? std::optional(analysis) : std::nullopt;
}

} // namespace madang::bridge
