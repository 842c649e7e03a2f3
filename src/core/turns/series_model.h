#pragma once

#include "core/turns/game_model.h"
#include "core/turns/seatable.h"

namespace madang {

/// A game of chance that the same players play again and again. It draws the order of play, and counts their wins.
template <GameRules Rules>
class SeriesModel : public GameModel<Rules>, public Seatable {
public:
    const Players& lastTable() const override { return m_lastTable; }
    void playAgain(const Players& table) override { this->begin(setupFor(drawSeats(table))); }
    void reseat(const Players& table) override { this->replace(setupFor(drawSeats(table))); }

    /// By seat: how many games its player has won since the table last changed. It knows of a win before that is
    /// announced.
    QList<int> wins() const {
        QList<int> bySeat;
        for (const Player& player : this->players())
            bySeat << m_wins.value(m_lastTable.indexOf(player));
        return bySeat;
    }

protected:
    SeriesModel(typename Rules::Setup first, Players table, const Chance& source, QObject* parent)
        : GameModel<Rules>(std::move(first), source, parent), m_lastTable(std::move(table)),
          m_wins(m_lastTable.size()) {}

    /// A new game on the present one's terms, for these players in this order.
    virtual typename Rules::Setup setupFor(const Players& drawn) = 0;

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

    /// These games have no undo, so each ends once.
    void noteEnding() override {
        const QList<int> places = placesOf(this->game().position().scores());
        for (int seat = 0; seat < places.size(); ++seat) {
            if (const qsizetype row = m_lastTable.indexOf(this->game().setup.players[seat]);
                row >= 0 && places[seat] == 1)
                ++m_wins[row];
        }
    }

private:
    Players m_lastTable;
    QList<int> m_wins; ///< in the order of the last table
};

} // namespace madang
