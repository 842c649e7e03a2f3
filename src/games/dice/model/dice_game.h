#pragma once

#include "core/turns/table_model.h"
#include "games/dice/model/rules.h"

namespace madang::dice {

/// A game of Bluff Dice.
class DiceGame : public TableModel<Rules> {
    Q_OBJECT

public:
    explicit DiceGame(Chance source, QObject* parent = nullptr);

    bool startsWithRoll() const override { return true; }

public slots:
    void newGame(const madang::Players& players, madang::dice::BeatenClaim rule);

private:
    std::optional<Choice> choiceOf(int seat, const View& view) override;
};

} // namespace madang::dice
