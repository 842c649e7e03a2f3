#pragma once

#include "core/turns/history.h"
#include "core/turns/playthrough.h"
#include "core/turns/turn_model.h"

namespace madang {

/// A game played by the given rules: intents come in, and views go out. It has undo, redo and saving.
/// A game's own QObject derives from this, and adds its options and its computers.
template <GameRules Rules>
class GameModel : public TurnModel {
public:
    using Game = Playthrough<Rules>;
    using Choice = typename Rules::Choice;
    using View = typename Rules::View;
    using Event = typename Rules::Event;

    const Players& players() const override { return Rules::players(announced().setup); }
    QList<int> actors() const override { return Rules::actors(announced().setup, announced().position()); }
    int moveCount() const override { return announced().moveCount(); }
    bool hasPersonMoved() const override { return game().lastChoice().has_value(); }
    bool isHoldingBack() const override { return m_beforeRoll.has_value(); }
    bool wasHinted() const { return announced().hinted; }
    bool wasWatched() const { return announced().watched; }

    View view(Viewer viewer) const { return viewAfter(moveCount(), viewer); }
    View viewAfter(int moves, Viewer viewer) const {
        return Rules::viewOf(announced().setup, announced().positionBefore(moves), viewer);
    }
    Event eventAt(int index, Viewer viewer) const {
        const Game& known = announced();
        return Rules::eventOf(known.setup, known.positionBefore(index), known.move(index),
                              known.positionBefore(index + 1), viewer);
    }

    /// The only way in which a person changes a game.
    Ruling act(const Intent<Choice>& intent) {
        if (intent.question != question() || isHoldingBack())
            return Ruling::TooLate;
        if (!actors().contains(intent.seat) || !players()[intent.seat].isPerson())
            return Ruling::NotYourTurn;
        return make(intent.choice) ? Ruling::Accepted : Ruling::NotAllowed;
    }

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

    /// Makes a move for a person to watch. An ending that comes of it does not count.
    void demonstrate(const Choice& choice) { make(choice, true); }

    void undo() override {
        if (undoStep() == Step::Move)
            takeBackTo(*game().lastChoice());
        else if (undoStep() == Step::NewGame)
            switchGame([this] { m_games.goEarlier(); });
    }

    void redo() override {
        if (redoStep() == Step::Move)
            goTo(*game().nextChoice());
        else if (redoStep() == Step::NewGame)
            switchGame([this] { m_games.goLater(); });
    }

    /// Hands a seat to a computer in mid-game, or back to its person.
    void setPlayedBy(int seat, PlayedBy playedBy) {
        if (isHoldingBack() && m_switchIsDue)
            return; // the seat is one of the game that is on its way out
        if (std::exchange(liveGame().setup.players[seat].playedBy, playedBy) == playedBy)
            return;
        if (m_beforeRoll)
            m_beforeRoll->setup.players[seat].playedBy = playedBy;
        emit changed();
        paceComputers();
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
            switchGame([&] {
                m_games = games;
                restoreExtras();
            });
        };
    }

protected:
    GameModel(typename Rules::Setup first, const Chance& source, QObject* parent)
        : TurnModel(parent), m_games(Game(std::move(first))), m_chance(source) {}

    /// What a computer chooses, from its seat's view and nothing else. Empty if it is not ready.
    virtual std::optional<Choice> choiceOf(int /*seat*/, const View& /*view*/) { return std::nullopt; }

    /// Empty while the game goes on, or if it should not count.
    virtual std::optional<GameResult> result() const = 0;

    /// What the game saves beside its history, such as options.
    virtual QJsonObject saveExtras() const = 0;
    virtual Restoration prepareExtras(const QJsonObject& save) = 0;

    /// The real game, with its secrets.
    const Game& game() const { return m_games.current(); }
    Game& liveGame() { return m_games.current(); }
    History<Game>& games() { return m_games; }
    Chance& chance() { return m_chance; }

    /// Starts a new game, and keeps the old one for undo.
    void begin(typename Rules::Setup setup) {
        switchGame([&] {
            liveGame().forgetUndoneMoves();
            m_games.push(Game(std::move(setup)), earlierGamesKept + 1);
        });
    }

    /// `change` makes another game the current one.
    void switchGame(const std::function<void()>& change) {
        stopSkipping();
        if (startsWithRoll())
            holdBack();
        change();
        m_switchIsDue = true;
        emit changed();
        announceWhenSafe();
    }

    void takeBackTo(int moves) {
        liveGame().undone = true;
        goTo(moves);
    }

private:
    const Game& announced() const { return m_beforeRoll ? *m_beforeRoll : game(); }

    std::optional<int> computerToAct() const override {
        return computerAmong(Rules::players(game().setup), Rules::actors(game().setup, game().position()));
    }

    bool moveComputer(int seat) override {
        const auto choice = choiceOf(seat, Rules::viewOf(game().setup, game().position(), Viewer::at(seat)));
        return choice && make(*choice);
    }

    void goTo(int moves) {
        stopSkipping();
        liveGame().goTo(moves);
        m_movesAnnounced = moves;
        emit changed();
        announceRewind();
        paceComputers();
    }

    bool make(const Choice& choice, bool watched = false) {
        const typename Rules::Move move = Rules::moveFor(game().setup, game().position(), choice, m_chance);
        if (!game().allows(move))
            return false;
        if (Rules::rollsDice)
            holdBack();
        liveGame().play(move);
        liveGame().watched = watched;
        m_games.forgetLater();
        emit changed();
        countIfEnded();
        announceWhenSafe();
        return true;
    }

    void countIfEnded() {
        std::optional<GameResult> ended = game().counted || game().watched ? std::nullopt : result();
        if (!ended)
            return;
        liveGame().counted = true;
        ended->helped = game().undone || game().hinted;
        // Saved first, or a kill just now would let the game end, and count, a second time.
        afterSaving([this, ended] { emit finished(*ended); });
    }

    /// A roll must be on disk before anyone sees it, or a restart would be a way to roll again.
    void holdBack() {
        if (!m_beforeRoll)
            m_beforeRoll = game();
    }

    void announceWhenSafe() {
        if (!isHoldingBack())
            return announceNews();
        ++m_savesAwaited;
        afterSaving([this] {
            --m_savesAwaited;
            if (m_savesAwaited == 0)
                announceNews();
        });
    }

    void announceNews() {
        m_beforeRoll.reset();
        if (m_switchIsDue) {
            m_switchIsDue = false;
            m_movesAnnounced = game().moveCount();
            announceSwitch();
        }
        const int first = m_movesAnnounced;
        m_movesAnnounced = game().moveCount();
        announceMoves(first, m_movesAnnounced);
        paceComputers();
    }

    History<Game> m_games;
    Chance m_chance;
    std::optional<Game> m_beforeRoll; ///< the game as last announced, while a roll is on its way to the disk
    int m_savesAwaited = 0;
    int m_movesAnnounced = 0;
    bool m_switchIsDue = false;
};

} // namespace madang
