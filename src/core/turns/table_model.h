#pragma once

#include "core/turns/game_model.h"

namespace madang {

/// A game of chance for several players, people or computers. It remembers who last sat at the table.
template <GameRules Rules>
class TableModel : public GameModel<Rules> {
public:
    /// The players as they were entered, before the order was drawn.
    const Players& lastTable() const { return m_lastTable; }

protected:
    TableModel(typename Rules::Setup first, Players table, const Chance& source, QObject* parent)
        : GameModel<Rules>(std::move(first), source, parent), m_lastTable(std::move(table)) {}

    /// Remembers the table, and draws the order of play.
    Players drawSeats(Players players) {
        m_lastTable = players;
        this->chance().shuffle(players);
        return players;
    }

    std::optional<GameResult> result() const override {
        const typename Rules::Position& position = this->game().position();
        return position.isOver() ? resultOf(this->game().setup.players, position.scores()) : std::nullopt;
    }

    QJsonObject saveExtras() const override { return {{"table", toJson(m_lastTable)}}; }

    Storable::Restoration prepareExtras(const QJsonObject& save) override {
        return [this, table = playersFrom(save["table"], Rules::mostSeats)] { m_lastTable = table; };
    }

private:
    Players m_lastTable;
};

} // namespace madang
