#include "games/tilt/view/tilt_advice.h"

#include "games/tilt/model/packs.h"
#include "games/tilt/words/tilt_words.h"

#include <QCoreApplication>

namespace madang::tilt {
namespace {

struct TiltAdviceWords {
    Q_DECLARE_TR_FUNCTIONS(TiltAdvice)
};

QString ideaOf(int lesson) {
    return std::array{TiltAdviceWords::tr("Drag the board, or use the arrow keys. Slide the red into the hole!"),
                      TiltAdviceWords::tr("A wall stops a piece. Use it to line the red up with the hole."),
                      TiltAdviceWords::tr("A green stops a piece too. But it must never fall in the hole."),
                      TiltAdviceWords::tr("All the reds slide at once, and every one of them must drop."),
                      TiltAdviceWords::tr("Don't let the green follow the red in. Split them up first.")}
        .at(lesson);
}

Notice deadEnd(const TiltGame& game, const Advisor& advisor, const Help& help) {
    if (game.moveCount() == 0)
        return {Tone::Bad, [] { return TiltAdviceWords::tr("This map cannot be won."); }};
    // The way back is known a moment later, and the words change with it so that the message is shown anew.
    if (!advisor.lastWinnable())
        return {Tone::Bad, [] { return TiltAdviceWords::tr("No way to win."); }};
    return {Tone::Bad,
            [] { return TiltAdviceWords::tr("No way to win from here."); },
            {{[] { return TiltAdviceWords::tr("Go back"); }, help.goBack}}};
}

} // namespace

std::optional<Notice> adviceFor(const TiltGame& game, const Advisor& advisor, const Help& help) {
    const std::optional<Solution> here = advisor.fromHere();
    const std::optional<Direction> best = advisor.bestTilt();
    const bool asked = help.wantsHint || help.isWatching;
    if (game.position().outcome != Outcome::Playing)
        return std::nullopt;
    if (help.isWarnedOfHint)
        return Notice{Tone::Info,
                      [] { return TiltAdviceWords::tr("With a hint, this level's stars will be hollow."); },
                      {{[] { return TiltAdviceWords::tr("Show the hint"); }, help.takeHint}}};
    if (here && here->verdict == Solution::Verdict::Unsolvable && (asked || game.warns()))
        return deadEnd(game, advisor, help);
    if (asked && !best)
        return Notice{Tone::Info, [gaveUp = here.has_value()] {
                          return gaveUp ? TiltAdviceWords::tr("This map is too large to solve.")
                                        : TiltAdviceWords::tr("Looking for a solution…");
                      }};
    if (help.isWatching)
        return Notice{Tone::Info,
                      [] { return TiltAdviceWords::tr("Watch how it is done."); },
                      {{[] { return TiltAdviceWords::tr("Stop"); }, help.stopWatching}}};
    if (help.wantsHint)
        return Notice{
            Tone::Info, [best, left = static_cast<int>(here->moves.size())] {
                return TiltAdviceWords::tr("Hint: %1, with %n move(s) to go.", nullptr, left).arg(nameOf(*best));
            }};
    if (const std::optional<int> lesson = lessonOf(game.puzzle()))
        return Notice{Tone::Info, [lesson] { return ideaOf(*lesson); }};
    return std::nullopt;
}

std::optional<Direction> arrowFor(const TiltGame& game, const Advisor& advisor, const Help& help) {
    const bool opensLesson = lessonOf(game.puzzle()) && game.moveCount() == 0;
    return help.wantsHint || opensLesson ? advisor.bestTilt() : std::nullopt;
}

} // namespace madang::tilt
