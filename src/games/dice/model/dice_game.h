#pragma once

#include "core/turns/table_model.h"
#include "games/dice/model/rules.h"

namespace madang::dice {

/// A move, with the positions on either side of it.
struct Event {
    Position before;
    Move move;
    Position after;

    int claimersGain() const { return after.points[before.claimer] - before.points[before.claimer]; }
};

class DiceGame : public TableModel<Rules> {
    Q_OBJECT

public:
    explicit DiceGame(Chance source, QObject* parent = nullptr);

    Event eventAt(int index) const;
    bool startsWithRoll() const override { return true; }

public slots:
    void newGame(const madang::Players& players, madang::dice::BeatenClaim rule);

    /// Each does nothing when it is not the time for it.
    void claim(madang::dice::Value value);
    void doubt();
    void believe();
    void letComputerMove();

signals:
    void happened(const madang::dice::Event& event);

private:
    void make(const Move& move);
    QList<int> scores() const override { return position().points; }
};

} // namespace madang::dice
