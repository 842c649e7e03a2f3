#include "games/tilt/words/tilt_words.h"

#include <QCoreApplication>

namespace madang::tilt {
namespace {

struct TiltWords {
    Q_DECLARE_TR_FUNCTIONS(TiltWords)
};

} // namespace

QString nameOf(Direction direction) {
    return std::array{TiltWords::tr("Up"), TiltWords::tr("Down"), TiltWords::tr("Left"), TiltWords::tr("Right")}.at(
        static_cast<int>(direction));
}

QString describe(const Solve& solve) {
    return solve.hinted ? TiltWords::tr("%n star(s), with hints", nullptr, solve.stars())
                        : TiltWords::tr("%n star(s)", nullptr, solve.stars());
}

QString describe(const Tilt& tilt, int moveNumber) {
    const int drops = static_cast<int>(std::ranges::count_if(tilt.slides, &Slide::drops));
    const bool lost = tilt.after.outcome != Outcome::Playing && tilt.after.outcome != Outcome::Won;
    const QString line = lost        ? TiltWords::tr("%1. %2: a green fell in")
                         : drops > 0 ? TiltWords::tr("%1. %2: %n red(s) dropped", nullptr, drops)
                                     : QStringLiteral("%1. %2");
    return line.arg(moveNumber).arg(nameOf(tilt.direction));
}

QString lineForChat(QDate day, const Solve& solve) {
    const QString line = solve.hinted ? TiltWords::tr("Madang Tilt %1: %n move(s), with hints %2", nullptr, solve.moves)
                                      : TiltWords::tr("Madang Tilt %1: %n move(s) %2", nullptr, solve.moves);
    return line.arg(day.toString(Qt::ISODate), QString(solve.stars(), u'★').leftJustified(3, u'☆'));
}

Remark remarkOn(const Map& map, LengthBook& lengths) {
    if (flawOf(map))
        return {map.count(Cell::Hole) == 0  ? TiltWords::tr("No hole")
                : map.count(Cell::Red) == 0 ? TiltWords::tr("No red")
                                            : TiltWords::tr("Too many holes"),
                true};
    const std::optional<Solution> solution = lengths.lookUp(map);
    if (solution && solution->verdict == Solution::Verdict::Unsolvable)
        return {TiltWords::tr("Cannot be won"), true};
    if (!solution || !solution->wins())
        return {};
    const int moves = static_cast<int>(solution->moves.size());
    return {solution->isShortest ? TiltWords::tr("%n move(s)", nullptr, moves)
                                 : TiltWords::tr("At most %1").arg(moves)};
}

QString goalOf(const Map& map) {
    return map.count(Cell::Green) > 0 ? TiltWords::tr("Drop every red. Keep every green.")
                                      : TiltWords::tr("Drop every red in the hole.");
}

QString describeLoss(Outcome outcome) {
    switch (outcome) {
    case Outcome::GreenFellAfterLastRed: return TiltWords::tr("A green fell in after the last red.");
    case Outcome::GreenFellBeforeLastRed: return TiltWords::tr("A green fell in before the last red.");
    default: return TiltWords::tr("A green fell in. Greens must stay on the board.");
    }
}

} // namespace madang::tilt
