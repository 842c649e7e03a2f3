#pragma once

#include "core/turns/table_model.h"
#include "games/race/model/odds.h"
#include "games/race/model/rules.h"

namespace madang::race {

class RaceGame : public TableModel<Rules> {
    Q_OBJECT

public:
    explicit RaceGame(const Chance& source, QObject* parent = nullptr);

    /// What a move of this game set off, counted from 0.
    QList<Effect> effectsAt(int index) const;

    /// Null until the odds for this game's house rules have been worked out.
    const Odds* odds() const;

    /// At the wheel, a computer has to wait for the odds.
    bool computerCanMove() const { return isComputersTurn() && (!position().chooser || odds()); }

    bool showsOdds() const { return m_showsOdds; }

public slots:
    void newGame(const madang::Players& players, madang::race::HouseRules rules);

    /// Each does nothing when it is not the time for it.
    void roll();
    void choose(madang::race::Move choice);
    void letComputerMove();

    /// Works the odds out off the UI thread, if they are not there yet.
    void prepareOdds();
    void setShowsOdds(bool shown);

signals:
    void played(const QList<madang::race::Effect>& effects, const madang::race::Position& after);
    void oddsReady();

private:
    void make(Move move);
    QList<int> scores() const override { return position().squareList(); }
    QJsonObject saveExtras() const override;
    Restoration prepareExtras(const QJsonObject& save) override;

    std::optional<Odds> m_odds;
    Job m_solving;
    bool m_showsOdds = true;
};

} // namespace madang::race
