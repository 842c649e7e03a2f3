#pragma once

#include "core/turns/game_model.h"
#include "core/turns/seatable.h"
#include "games/bridge/model/coach/call_review.h"
#include "games/bridge/model/coach/reviewer.h"
#include "games/bridge/model/play/other_table.h"

#include <QElapsedTimer>

namespace madang::bridge {

/// What the coach suggests. A call comes with its decision, and a card with its advice.
struct Hint {
    Choice choice;
    std::optional<Decision> decision = {};
    std::optional<CardAdvice> advice = {};
};

/// The playing of boards, one after another or as a match, with the computers and the coach.
class PlayGame : public GameModel<Rules>, public Seatable {
    Q_OBJECT

public:
    explicit PlayGame(const Chance& source, const QString& solver = DdsProcess::findProgram(),
                      QObject* parent = nullptr);

    /// Gives the set as it is at any moment, from which the next board is taken.
    void followSet(std::function<QList<Board>()> boards) { m_set = std::move(boards); }
    void setDeadline(std::chrono::milliseconds longest) { m_thinker.setDeadline(longest); }

    /// Whether its screen is up. While it is not, nothing moves unless guests are playing.
    bool isOpen() const { return m_open; }
    bool hasBegun() const { return m_begun; }
    bool hasSolver() const { return m_thinker.hasSolver(); }

    const PlayOptions& options() const { return game().setup.options; }
    Run run() const { return game().setup.runSoFar(); }
    const std::optional<Match>& match() const { return game().setup.match; }
    bool isInMatch() const { return match() && !match()->isOver(); }
    const std::optional<BoardSource>& source() const { return game().setup.source; }
    /// With all four hands, for playing it in another way.
    const Board& board() const { return game().setup.board; }
    /// Where that board is in the set now, if it came from there.
    std::optional<int> placeInSet() const;

    /// What the screen shows when nobody holds to look.
    Viewer homeViewer() const;
    View homeView() const { return view(homeViewer()); }

    /// A first game of Minibridge explains itself, and the coach explains calls.
    bool teaches() const { return m_teaches; }
    void setTeaches(bool on);
    bool coaches() const { return m_coaches; }
    void setCoaches(bool on);

    SeatLimits seatLimits() const override;
    const Players& lastTable() const override { return m_table; }
    /// The next deal: the set's next board, or else a fresh one. The score or the match runs on.
    void playAgain(const Players& table) override;
    void reseat(const Players& table) override;
    bool isUntouched() const override { return m_begun && options().takesGuests() && GameModel::isUntouched(); }
    /// Whether no person has chosen anything on this board yet.
    bool isUnchosen() const { return !game().lastChoice(); }
    /// For the games that are started from now on.
    void seat(const Players& table) { m_table = table; }

    /// Goes on with the present game instead, if that is this very one and is not over.
    void play(const Board& board, const std::optional<BoardSource>& from, const PlayOptions& chosen,
              std::optional<Contract> contract = {});
    /// A deal that nobody has seen, outside the set.
    void playFresh(const PlayOptions& chosen);
    void playMatch(int length, PlayOptions chosen);
    /// Explores the board's recorded play, from its end if that is known.
    void reviewRecord(const Board& board, const std::optional<BoardSource>& from);
    /// Leaves Explore, and gives the hand whose turn it is to the person.
    void playComputersFromHere();
    /// The same cards again. Only the first ending counts.
    void replay();
    void resume() { setOpen(true); }
    void close() { setOpen(false); }
    void undo() override;

    /// Back to just before that card or call, if a person chose it.
    void retryFrom(int move);
    /// The move that made a card or a call, by its index among those.
    std::optional<int> moveOfCard(int index) const;
    std::optional<int> moveOfCall(int index) const;
    bool wasPersons(std::optional<int> move) const;

    /// False, and nothing happens, unless the side whose turn it is can be sure of so many more tricks.
    bool claim(int tricks);
    int sureTricks() const { return Claim::mostSure(Rules::actorsView(game().setup, game().position()).sight); }

    /// It is answered by thought(), and forgotten at the next move.
    void askForHint();
    bool isHinting() const { return m_hinting; }
    std::optional<Hint> hint() const;

    /// In Explore: what each legal card leads to, once that is known, and what was done here at the table.
    CardValues values() const { return m_thinker.values(); }
    std::optional<Choice> recorded() const;
    bool hasRecord() const { return options().mode == Mode::Explore && !board().record.play.isEmpty(); }

    /// Of the finished play, or until then of the recorded one.
    Reviewer& reviewer() { return m_reviewer; }
    const std::optional<Review>& review() const { return m_reviewer.review(); }
    /// On each call that a person made, once the game is over.
    QList<CallVerdict> verdicts() const;

    std::chrono::milliseconds pauseBeforeComputer(std::chrono::milliseconds usual) const override;

    QJsonObject personalPart() const override;
    bool isShared() const override { return m_begun && std::ranges::any_of(players(), &Player::isGuest); }
    Restoration preparePersonalPart(const QJsonObject& part) override;

signals:
    void openChanged();
    /// A hint, the values, the review or the other table's result may have become known.
    void thought();
    /// Undo has left one board for an earlier one.
    void returnedToBoard();

protected:
    void noteEnding() override;

private:
    std::optional<Choice> choiceOf(int seat, PlayedBy level, const View& view) override;
    std::optional<GameResult> result() const override;
    QJsonObject saveExtras() const override;
    Restoration prepareExtras(const QJsonObject& save) override;

    Board freshBoard(int number, const PlayOptions& chosen);
    Setup setupOf(const Board& board, const PlayOptions& chosen, std::optional<Contract> contract = {});
    void start(const Setup& setup);
    void setOpen(bool open);
    bool isRunning() const;
    void startThinking();
    void startReview();
    QList<CardProblem> problemsAhead() const;
    void followMatch();

    CardThinker m_thinker;
    Reviewer m_reviewer;
    OtherTable m_otherTable;
    std::function<QList<Board>()> m_set = [] { return QList<Board>(); };
    Players m_table = soloTable(PlayedBy::Easy);
    QStringList m_countedMatches; ///< the seeds of those in the statistics, as far back as undo reaches
    bool m_begun = false;
    bool m_open = false;
    bool m_teaches = true;
    bool m_coaches = true;

    QElapsedTimer m_sinceQuestion;
    bool m_hinting = false;
};

} // namespace madang::bridge
