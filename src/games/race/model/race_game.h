#pragma once

#include "core/turns/series_model.h"
#include "games/race/model/odds.h"
#include "games/race/model/rules.h"

namespace madang::race {

/// A game of Flying Chess, with the odds that its computers choose by.
class RaceGame : public SeriesModel<Rules> {
    Q_OBJECT

public:
    explicit RaceGame(const Chance& source, QObject* parent = nullptr);

    SeatLimits seatLimits() const override;
    void prepareComputer(int /*seat*/, PlayedBy /*level*/) override { prepareOdds(); }

    /// Null until the odds for this game's house rules have been worked out.
    const Odds* odds() const;

    bool showsOdds() const { return m_showsOdds; }

    /// Whether the dice of those at the screen are rolled for them, so that they need only choose at the wheel.
    bool rollsForPeople() const { return m_rollsForPeople; }

public slots:
    void newGame(const madang::Players& players, madang::race::HouseRules rules);

    /// Works the odds out off the UI thread, if they are not there yet. computerReady() says when they are.
    void prepareOdds();
    void setShowsOdds(bool shown);
    void setRollsForPeople(bool on);

private:
    Setup setupFor(const Players& drawn) override { return {drawn, game().setup.rules}; }
    std::optional<Choice> choiceOf(int seat, PlayedBy level, const View& view) override;
    QJsonObject saveExtras() const override;
    Restoration prepareExtras(const QJsonObject& save) override;

    Job m_solving;
    HouseRules m_solvingFor;
    bool m_showsOdds = true;
    bool m_rollsForPeople = false;
};

} // namespace madang::race
