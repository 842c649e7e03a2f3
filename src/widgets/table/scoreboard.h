#pragma once

#include "core/table/seated_players.h"

#include <QWidget>

namespace madang {

/// A row for each player: token, name, a bar and a figure.
class Scoreboard : public QWidget {
    Q_OBJECT

public:
    struct Row {
        int seat = 0;
        double score = 0; ///< fractional while points are on the move
        bool active = false;
        int place = 0; ///< 0 until the game is over
    };

    explicit Scoreboard(QWidget* parent = nullptr);

    /// `fullScore` fills a bar.
    void setRows(const SeatedPlayers& seated, const QList<Row>& rows, double fullScore);

    /// The final order, with shared places.
    void setStandings(const SeatedPlayers& seated, const QList<int>& scores, double fullScore);

    /// By seat: the games won at this table.
    void setWins(const QList<int>& wins);

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    /// Of the line that says what the stars are, which is there once somebody has one.
    int legendHeight() const;

    SeatedPlayers m_seated;
    QList<Row> m_rows;
    QList<int> m_wins;
    double m_fullScore = 1;
};

} // namespace madang
