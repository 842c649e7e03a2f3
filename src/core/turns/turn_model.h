#pragma once

#include "core/model.h"
#include "core/turns/history.h"
#include "core/turns/playthrough.h"

namespace madang {

/// Undo, redo and saving for any turn-based game. A game's QObject derives from this and adds its slots and signals,
/// which a template cannot have.
template <GameRules Rules>
class TurnModel : public Model {
public:
    using Game = Playthrough<Rules>;

    const Game& game() const { return m_games.current(); }

    Step undoStep() const override {
        if (game().lastChoice())
            return Rules::movesCanBeUndone ? Step::Move : Step::Nothing;
        return m_games.hasEarlier() ? Step::NewGame : Step::Nothing;
    }

    Step redoStep() const override {
        if (game().nextChoice())
            return Step::Move;
        return m_games.hasLater() ? Step::NewGame : Step::Nothing;
    }

    void undo() override {
        switch (undoStep()) {
        case Step::Nothing: return;
        case Step::NewGame: m_games.goEarlier(); break;
        case Step::Move:
            liveGame().goTo(*game().lastChoice());
            liveGame().undone = true;
            break;
        }
        announceReplaced();
    }

    void redo() override {
        switch (redoStep()) {
        case Step::Nothing: return;
        case Step::NewGame: m_games.goLater(); break;
        case Step::Move: liveGame().goTo(*game().nextChoice()); break;
        }
        announceReplaced();
    }

    void noteHint() {
        liveGame().hinted = true;
        emit changed();
    }

    Snapshot snapshot() const override {
        return [games = m_games, extras = saveExtras()] {
            QJsonObject save = extras;
            save["history"] = games.toJson();
            return save;
        };
    }

    Restoration prepareRestore(const QJsonObject& save) override {
        return [this, games = History<Game>::fromJson(save["history"]), restoreExtras = prepareExtras(save)] {
            m_games = games;
            restoreExtras();
            announceReplaced();
        };
    }

protected:
    TurnModel(typename Rules::Setup first, QObject* parent) : Model(parent), m_games(Game(std::move(first))) {}

    /// Empty while the game goes on, or if it should not count.
    virtual std::optional<GameResult> result() const = 0;

    /// What the game saves beside its history, such as options.
    virtual QJsonObject saveExtras() const = 0;
    virtual Restoration prepareExtras(const QJsonObject& save) = 0;

    Game& liveGame() { return m_games.current(); }
    History<Game>& games() { return m_games; }

    /// Starts a new game, and keeps the old one for undo.
    void begin(typename Rules::Setup setup) {
        liveGame().forgetUndoneMoves();
        m_games.push(Game(std::move(setup)), gamesKept);
        announceReplaced();
    }

    /// Makes a move if it is allowed. The caller then emits what happened.
    bool commit(const typename Rules::Move& move) {
        if (!liveGame().play(move))
            return false;
        m_games.forgetLater();
        emit changed();
        if (std::optional<GameResult> ended = result(); ended && !std::exchange(liveGame().counted, true)) {
            ended->helped = game().undone || game().hinted;
            emit finished(*ended);
        }
        return true;
    }

private:
    static constexpr int gamesKept = 10;

    History<Game> m_games;
};

} // namespace madang
