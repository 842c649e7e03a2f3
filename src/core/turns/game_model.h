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
    bool isUntouched() const override {
        return !announced().lastChoice() && !announced().undone && !announced().hinted && !actors().isEmpty();
    }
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
        return make(intent.seat, intent.choice) ? Ruling::Accepted : Ruling::NotAllowed;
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
    void demonstrate(int seat, const Choice& choice) { make(seat, choice, true); }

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

    QList<Actor> realActors() const override {
        QList<Actor> all;
        for (const int seat : Rules::actors(game().setup, game().position()))
            all.append({seat, Rules::players(game().setup)[seat]});
        return all;
    }

    bool moveComputer(int seat, PlayedBy level) override {
        const auto choice = choiceOf(seat, level, Rules::viewOf(game().setup, game().position(), Viewer::at(seat)));
        if (!choice)
            return false;
        return make(seat, *choice);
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
    virtual std::optional<Choice> choiceOf(int /*seat*/, PlayedBy /*level*/, const View& /*view*/) {
        return std::nullopt;
    }

    /// Empty while the game goes on, or if it should not count.
    virtual std::optional<GameResult> result() const = 0;

    /// Called as the move is made that ends a game, before that is saved or announced.
    virtual void noteEnding() {}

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
        emit starting();
        jump(News::Jump::Start, [&] {
            liveGame().forgetUndoneMoves();
            m_games.push(Game(std::move(setup)), earlierGamesKept + 1);
        });
    }

    /// Puts a new game in the place of the present one.
    void replace(typename Rules::Setup setup) {
        switchGame([&] { liveGame() = Game(std::move(setup)); });
    }

    /// `change` makes another game the current one.
    void switchGame(const std::function<void()>& change) { jump(News::Jump::Switch, change); }

    void takeBackTo(int moves) {
        liveGame().undone = true;
        goTo(moves);
    }

private:
    const Game& announced() const { return m_beforeRoll ? *m_beforeRoll : game(); }

    void jump(News::Jump kind, const std::function<void()>& change) {
        if (startsWithRoll())
            holdBack();
        change();
        m_jumpDue = kind;
        m_movesAnnounced = game().moveCount();
        emit changed();
        announceWhenSafe();
    }

    void goTo(int moves) {
        jump(News::Jump::Rewind, [&] { liveGame().goTo(moves); });
    }

    bool make(int seat, const Choice& choice, bool watched = false) {
        const typename Rules::Move move = Rules::moveFor(game().setup, game().position(), seat, choice, m_chance);
        if (!game().allows(move))
            return false;
        if (Rules::rollsDice)
            holdBack();
        liveGame().play(move);
        liveGame().watched = watched;
        m_games.forgetLater();
        if (realActors().isEmpty())
            noteEnding();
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
        const News news{m_jumpDue, m_movesAnnounced, game().moveCount()};
        m_jumpDue = News::Jump::None;
        m_movesAnnounced = game().moveCount();
        announce(news);
    }

    History<Game> m_games;
    Chance m_chance;
    std::optional<Game> m_beforeRoll; ///< the game as last announced, while a roll is on its way to the disk
    int m_savesAwaited = 0;
    int m_movesAnnounced = 0;
    News::Jump m_jumpDue = News::Jump::None;
};

} // namespace madang
