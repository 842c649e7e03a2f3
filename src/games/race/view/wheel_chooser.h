#pragma once

#include "games/race/model/moves.h"
#include "widgets/style/labels.h"
#include "widgets/table/seated_players.h"

class QPushButton;

namespace madang::race {

/// The choice at the lucky wheel: a row for each opponent, with Swap and Bomb.
/// One choice is always pointed at, by the mouse or the arrow keys, and where it leads is spelled out.
class WheelChooser : public QWidget {
    Q_OBJECT

public:
    explicit WheelChooser(QWidget* parent = nullptr);

    /// Hides itself if nobody is at the wheel.
    void offer(const SeatedPlayers& seated, const Position& position, HouseRules rules);

    /// False for a key that it has no use for.
    bool handleKey(int key);

signals:
    void previewChanged(const std::optional<madang::race::Position>& after);
    void chosen(madang::race::Move choice);

protected:
    bool eventFilter(QObject* button, QEvent* event) override;

private:
    void pointAt(qsizetype index);

    SeatedPlayers m_seated;
    Position m_position;
    HouseRules m_rules;
    QList<Move> m_choices;
    qsizetype m_pointed = 0;
    QList<PlainLabel*> m_names;
    QList<QPushButton*> m_buttons; ///< in the order of the choices
    StatusLabel* m_outcome;
};

} // namespace madang::race
