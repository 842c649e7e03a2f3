#pragma once

#include "core/table/seated_players.h"
#include "games/race/model/moves.h"
#include "widgets/board/picture.h"
#include "widgets/style/labels.h"
#include "widgets/style/well.h"

class QPushButton;

namespace madang::race {

/// The choice at the lucky wheel: Swap and Bomb for each opponent, and where each leads.
/// Nothing is picked at first, and the mouse only previews, so that Enter cannot choose by accident.
class WheelChooser : public Well {
    Q_OBJECT

public:
    explicit WheelChooser(QWidget* parent = nullptr);

    /// Hides itself if nobody is at the wheel.
    void offer(const SeatedPlayers& seated, const Position& position, HouseRules rules);
    void pick(Move choice) { pickAt(m_choices.indexOf(choice)); }

    /// False for a key that it has no use for.
    bool handleKey(int key);

signals:
    void previewChanged(const std::optional<madang::race::Position>& after);
    void chosen(madang::race::Move choice);

protected:
    bool eventFilter(QObject* button, QEvent* event) override;

private:
    void pickAt(std::optional<qsizetype> index);
    void preview(std::optional<qsizetype> index);

    Position m_position;
    HouseRules m_rules;
    QList<Move> m_choices;
    std::optional<qsizetype> m_picked;
    QList<Picture*> m_faces;
    QList<QPushButton*> m_buttons; ///< in the order of the choices
};

} // namespace madang::race
