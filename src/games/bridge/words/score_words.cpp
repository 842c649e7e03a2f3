#include "games/bridge/words/score_words.h"

#include "games/bridge/words/board_words.h"
#include "games/bridge/words/play_words.h"

namespace madang::bridge {

QList<ScoreWords::Line> ScoreWords::linesOf(const View& view) {
    const Contract& contract = *view.contract;
    const ScoreParts parts = view.declarersScore();
    const int over = view.declarersTricks() - contract.tricksNeeded();
    const bool isDoubled = contract.doubling != Doubling::None;
    if (over < 0) {
        // Doubled, the later ones cost more than the first.
        QMap<int, int> counts;
        View shorter = view;
        for (int paid = 0, tricks = contract.tricksNeeded() - 1; tricks >= view.declarersTricks(); --tricks) {
            shorter.claimed = tricks;
            const int owed = -shorter.declarersScore().total();
            ++counts[owed - std::exchange(paid, owed)];
        }
        QList<Line> lines;
        for (const auto& [cost, n] : counts.asKeyValueRange())
            lines.append(
                {(isDoubled ? tr("%n short, doubled × %1", nullptr, n) : tr("%n trick(s) short × %1", nullptr, n))
                     .arg(cost),
                 cost * n});
        return lines << Line{tr("To the defenders"), -parts.total()};
    }
    const int counted = view.mode == Mode::Minibridge ? view.declarersTricks() - book : contract.level;
    const int each = worthOfTrick(contract.strain) << indexOf(contract.doubling);
    const bool isRed = view.mode != Mode::Minibridge && isVulnerable(contract.declarer, view.vulnerability);
    QList<Line> lines{
        {tr("%n trick(s) past six × %1", nullptr, counted).arg(each), counted * each},
        {tr("More for no-trumps"), parts.tricks - counted * each},
        {tr("%n extra trick(s) × %1", nullptr, over).arg(parts.overtricks / std::max(1, over)), parts.overtricks},
        {parts.bonus == partScoreBonus ? tr("Part-score bonus")
         : isRed                       ? tr("Game bonus, vulnerable")
                                       : tr("Game bonus"),
         parts.bonus},
        {tr("Slam bonus"), parts.slam},
        {tr("For making it doubled"), parts.forDouble},
        {tr("To declarer's side"), parts.total()}};
    lines.removeIf([](const Line& line) { return line.points == 0; });
    return lines;
}

QString ScoreWords::textOf(const TableResult& result, Notation notation) {
    if (!result.contract)
        return tr("Passed out");
    const Contract& contract = *result.contract;
    return QStringList{QString::number(contract.level) + signOf(contract.strain, notation) +
                           doublingNames[contract.doubling].toLower(),
                       initialOf(contract.declarer), signedScore(result.score)}
        .join(' ');
}

QString ScoreWords::impsOf(int imps) {
    return tr("%1 IMP(s)", nullptr, std::abs(imps)).arg(signedScore(imps));
}

QString ScoreWords::placeIn(const Match& match) {
    return tr("Match · board %1 of %2").arg(match.boards.size()).arg(match.length);
}

QString ScoreWords::comparison(const Match& match, Notation notation) {
    const MatchBoard& last = match.boards.last();
    if (!last.imps())
        return tr("The other table is still playing.");
    return tr("At the other table the same cards scored %1 (%2). The difference of %3 is worth %4.")
        .arg(signedScore(last.theirs->score),
             last.theirs->contract ? bridge::textOf(*last.theirs->contract, notation) : tr("Passed out"),
             signedScore(last.ours->score - last.theirs->score), impsOf(*last.imps()));
}

QString ScoreWords::verdictOn(const Match& match, bool isReadersSide) {
    const int n = std::abs(match.imps());
    if (n == 0)
        return tr("The match is drawn");
    if (!isReadersSide)
        return match.imps() > 0 ? tr("North–South won the match by %n IMP(s)", nullptr, n)
                                : tr("East–West won the match by %n IMP(s)", nullptr, n);
    return match.imps() > 0 ? tr("You won the match by %n IMP(s)!", nullptr, n)
                            : tr("You lost the match by %n IMP(s)", nullptr, n);
}

QString ScoreWords::totalOf(Run run, Mode mode, bool isReadersSide) {
    if (mode == Mode::Practice)
        return tr("Good calls: %1 of %2").arg(run.score).arg(run.deals);
    return (isReadersSide ? tr("Total after %n deal(s): %1", nullptr, run.deals)
                          : tr("North–South after %n deal(s): %1", nullptr, run.deals))
        .arg(signedScore(run.score));
}

} // namespace madang::bridge
