#pragma once

#include "core/turns/table_model.h"
#include "games/race/model/odds.h"
#include "games/race/model/rules.h"

namespace madang::race {

/// A game of Flying Chess, with the odds that its computers choose by.
class RaceGame : public TableModel<Rules> {
    Q_OBJECT

public:
    explicit RaceGame(const Chance& source, QObject* parent = nullptr);

    /// Null until the odds for this game's house rules have been worked out.
    const Odds* odds() const;

    bool showsOdds() const { return m_showsOdds; }

    /// Whether people's dice are rolled for them, so that they need only choose at the wheel.
    bool rollsForPeople() const { return m_rollsForPeople; }

public slots:
    void newGame(const madang::Players& players, madang::race::HouseRules rules);

    /// Works the odds out off the UI thread, if they are not there yet.
    void prepareOdds();
    void setShowsOdds(bool shown);
    void setRollsForPeople(bool on);

signals:

    void oddsReady();

private:
    void paceRolls();
    void prepareComputer(int) override { prepareOdds(); }
    std::optional<Choice> choiceOf(int seat, const View& view) override;
    QJsonObject saveExtras() const override;
    Restoration prepareExtras(const QJsonObject& save) override;

    std::optional<Odds> m_odds;
    Job m_solving;
    HouseRules m_solvingFor;
    bool m_showsOdds = true;
    bool m_rollsForPeople = false;
    QTimer m_nextRoll;
};

} // namespace madang::race
