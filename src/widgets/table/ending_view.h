#pragma once

#include "widgets/page/panel.h"
#include "widgets/page/stage.h"
#include "widgets/sound/sound.h"
#include "widgets/table/standings.h"

namespace madang {

/// How a game with seats ended. What is left empty follows from the scores.
struct TableEnding {
    QList<int> scores; ///< by seat, the higher the better
    QString detail;
    std::optional<double> fullScore = {}; ///< what fills a bar in the standings. Without it there are none
    LineChart chart = {};
    std::optional<QString> title = {};
    std::optional<Tone> tone = {};
    Banner::Choice other = {};
    std::optional<Banner::Choice> main = {}; ///< in place of Play again
};

/// Shows such an ending: the result and the confetti on the stage, the standings in the panel, and the closing notes.
class EndingView {
    Q_DECLARE_TR_FUNCTIONS(EndingView)

public:
    EndingView(Stage& stage, Panel& panel, QAction* playAgain);

    /// Without an ending the result goes away.
    void show(const std::optional<TableEnding>& ending, const SeatedPlayers& seated);

    /// For the moment at which a game ends, and not for one that is found ended.
    void celebrate(const TableEnding& ending, const Players& players) const;
    static Sound soundOf(const TableEnding& ending, const Players& players);

private:
    Stage& m_stage;
    QAction* m_playAgain;
    Standings* m_standings;
    bool m_hasStandings = false;
};

} // namespace madang
