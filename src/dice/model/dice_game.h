#pragma once

#include "core/turn_model.h"
#include "dice/model/rules.h"

namespace madang::dice {

/// A move, with the positions on either side of it.
struct Event {
    Position before;
    Move move;
    Position after;

    int claimersGain() const { return after.points[before.claimer] - before.points[before.claimer]; }
};

class DiceGame : public TurnModel<Rules> {
    Q_OBJECT

public:
    explicit DiceGame(Chance chance, QObject* parent = nullptr);

    const Setup& setup() const { return game().setup; }
    const Position& position() const { return game().position(); }
    bool isComputersTurn() const { return !position().isOver() && !Rules::waitsForPerson(setup(), position()); }
    Event eventAt(int index) const;
    bool startsWithRoll() const override { return true; }

    /// The players as they were entered, before the order was drawn.
    const Players& lastTable() const { return m_lastTable; }

public slots:
    void newGame(const madang::Players& players, madang::dice::BeatenClaim rule);

    /// Each does nothing when it is not the time for it.
    void claim(madang::dice::Value value);
    void doubt();
    void believe();
    void letComputerMove();

    void noteHint();

signals:
    void happened(const madang::dice::Event& event);

private:
    void make(const Move& move);
    QJsonObject saveExtras() const override;
    Restoration prepareExtras(const QJsonObject& save) override;

    Chance m_chance;
    Players m_lastTable;
};

} // namespace madang::dice
