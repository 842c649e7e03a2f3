#pragma once

#include "core/job.h"
#include "core/turns/series_model.h"
#include "games/dice/model/whole_game.h"

namespace madang::dice {

/// The steps that a first game explains, each once.
enum class Lesson { Claim, Answer, Verdict };

/// A game of Bluff Dice.
class DiceGame : public SeriesModel<Rules> {
    Q_OBJECT

public:
    explicit DiceGame(Chance source, QObject* parent = nullptr);

    bool startsWithRoll() const override { return true; }
    Migrations migrations() const override;
    SeatLimits seatLimits() const override;
    void prepareComputer(int seat, PlayedBy level) override;

    /// How the Expert plays this round. Null until it has been prepared, where it plays the whole game.
    const Strategy* expertFor(const View& view) const;

    bool hasLearnt(Lesson lesson) const { return m_learnt.contains(lesson); }
    void noteLearnt(Lesson lesson);
    /// The lessons.
    QJsonObject personalPart() const override;
    Restoration preparePersonalPart(const QJsonObject& part) override;

public slots:
    /// A quick game also ends once everyone has claimed so many times.
    void newGame(const madang::Players& players, madang::dice::BeatenClaim rule, std::optional<int> claimsEach = {});

    /// Works out what the Expert needs for this game, off the UI thread. computerReady() says when it has.
    void prepareExpert();

private:
    Setup setupFor(const Players& drawn) override;
    std::optional<Choice> choiceOf(int seat, PlayedBy level, const View& view) override;
    QJsonObject saveExtras() const override;
    Restoration prepareExtras(const QJsonObject& save) override;

    std::shared_ptr<const WholeGame> m_wholeGame;
    Job m_solving;
    BeatenClaim m_solvingFor = BeatenClaim::IsFree;
    QList<Lesson> m_learnt;
};

} // namespace madang::dice
