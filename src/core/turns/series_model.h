#pragma once

#include "core/turns/game_model.h"

namespace madang {

/// A game of chance for several players, people or computers. It remembers who last sat at the table.
template <GameRules Rules>
class TableModel : public GameModel<Rules> {
public:
    /// The players as they were entered, before the order was drawn.
    const Players& lastTable() const { return m_lastTable; }

    /// By seat: how many games its player has won since the table last changed.
    QList<int> wins() const {
        QList<int> bySeat;
        for (const Player& player : this->players())
            bySeat << m_wins.value(m_lastTable.indexOf(player));
        return bySeat;
    }

protected:
    TableModel(typename Rules::Setup first, Players table, const Chance& source, QObject* parent)
        : GameModel<Rules>(std::move(first), source, parent), m_lastTable(std::move(table)),
          m_wins(m_lastTable.size()) {
        QObject::connect(this, &TurnModel::played, this, [this](int index) { tallyIfEnded(index); });
    }

    /// Remembers the table, and draws the order of play.
    Players drawSeats(Players players) {
        if (m_lastTable != players)
            m_wins = QList<int>(players.size());
        m_lastTable = players;
        this->chance().shuffle(players);
        return players;
    }

    std::optional<GameResult> result() const override {
        const typename Rules::Position& position = this->game().position();
        return position.isOver() ? resultOf(this->game().setup.players, position.scores()) : std::nullopt;
    }

    QJsonObject saveExtras() const override {
        return {{"table", toJson(m_lastTable)}, {"wins", json::arrayOf(m_wins)}};
    }

    Storable::Restoration prepareExtras(const QJsonObject& save) override {
        const Players table = playersFrom(save["table"], Rules::mostSeats);
        QList<int> wins = json::listOf(save["wins"].toArray(),
                                       [](const QJsonValue& count) { return json::integer(count, 0, INT_MAX / 2); });
        wins.resize(table.size());
        return [this, table, wins] {
            m_lastTable = table;
            m_wins = wins;
        };
    }

private:
    /// These games have no undo, so each ends once.
    void tallyIfEnded(int index) {
        if (index + 1 < this->game().moveCount() || !this->game().position().isOver())
            return;
        const QList<int> places = placesOf(this->game().position().scores());
        for (int seat = 0; seat < places.size(); ++seat) {
            if (const qsizetype row = m_lastTable.indexOf(this->players()[seat]); row >= 0 && places[seat] == 1)
                ++m_wins[row];
        }
        emit this->changed();
    }

    Players m_lastTable;
    QList<int> m_wins; ///< in the order of the last table
};

} // namespace madang
