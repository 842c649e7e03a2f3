#pragma once

#include "core/chance.h"
#include "core/turns/players.h"
#include "core/turns/turn_model.h"

namespace madang {

/// A game of chance for several players, people or computers. It remembers who last sat at the table.
template <GameRules Rules>
class TableModel : public TurnModel<Rules> {
public:
    const typename Rules::Setup& setup() const { return this->game().setup; }
    const typename Rules::Position& position() const { return this->game().position(); }
    bool isComputersTurn() const { return !position().isOver() && !Rules::waitsForPerson(setup(), position()); }

    /// The players as they were entered, before the order was drawn.
    const Players& lastTable() const { return m_lastTable; }

protected:
    TableModel(typename Rules::Setup first, Players table, const Chance& source, QObject* parent)
        : TurnModel<Rules>(std::move(first), parent), m_chance(source), m_lastTable(std::move(table)) {}

    Chance& chance() { return m_chance; }

    /// Remembers the table, and draws the order of play.
    Players seat(Players players) {
        m_lastTable = players;
        m_chance.shuffle(players);
        return players;
    }

    /// The higher the better, by seat.
    virtual QList<int> scores() const = 0;

    /// A game counts as one of the people against the strongest computer. Computers alone do not count.
    std::optional<GameResult> result() const override {
        const Players& players = setup().players;
        if (!position().isOver() || peopleAmong(players) == 0)
            return std::nullopt;
        const PlayedBy strongest = std::ranges::max(players, {}, &Player::playedBy).playedBy;
        const bool shared = placesOf(scores()).count(1) > 1;
        using enum GameResult::Ending;
        if (strongest == PlayedBy::Person)
            return GameResult{AmongPeople};
        return GameResult{!personWon(players, scores()) ? Lost : shared ? Drawn : Won, playedByNames[strongest]};
    }

    QJsonObject saveExtras() const override { return {{"table", toJson(m_lastTable)}}; }

    Storable::Restoration prepareExtras(const QJsonObject& save) override {
        return [this, table = playersFrom(save["table"], Rules::mostSeats)] { m_lastTable = table; };
    }

private:
    Chance m_chance;
    Players m_lastTable;
};

} // namespace madang
