#include "games/editor/view/actions/solution_beats.h"

#include "games/tilt/view/map_painting.h"

namespace madang::editor {
namespace {

constexpr int solutionPauseMs = 260;

} // namespace

void queueSolution(Playback& playback, EditorBoard& board, const tilt::Map& map, const QList<tilt::Direction>& moves) {
    tilt::Position position{map};
    for (const tilt::Direction direction : moves) {
        const tilt::Tilt made = *tilt::tilted(position, direction);
        playback.add({.motionMs = tilt::durationOf(made),
                      .pauseMs = solutionPauseMs,
                      .frame = [&board, made](double time) { board.showTilt(made, time); },
                      .sound = Sound::Slide});
        position = made.after;
    }
    playback.add({.begin = [&board] { board.showTilt({}); }});
}

} // namespace madang::editor
