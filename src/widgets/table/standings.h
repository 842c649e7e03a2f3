#pragma once

#include "widgets/board/line_chart.h"
#include "widgets/board/picture.h"
#include "widgets/table/scoreboard.h"

namespace madang {

/// For the panel: the final order, and under it a chart of how the game went.
class Standings : public QWidget {
    Q_OBJECT

public:
    explicit Standings(QWidget* parent = nullptr);

    /// The chart has a line for each seat, in order. It is left out if it has no lines.
    void setResult(const SeatedPlayers& seated, const QList<int>& scores, double fullScore, LineChart chart);
    void clear();

private:
    Scoreboard* m_places;
    Picture* m_chart;
};

} // namespace madang
