#pragma once

#include "core/turns/game_model.h"
#include "games/bridge/model/play/expert_player.h"
#include "games/bridge/model/play/play_rules.h"
#include "games/bridge/model/play/review.h"
#include <QElapsedTimer>
#include <QTimer>

namespace madang::bridge {

/// The playing of boards, one after another, with the computers and all else that needs the solver.
class PlayGame : public GameModel<Rules> {
    Q_OBJECT

public:
    explicit PlayGame(const Chance& source, const QString& solver = DdsProcess::findProgram(),
                      QObject* parent = nullptr);

    /// Whether its screen is up. While it is not, nothing moves and nothing is solved.
    bool isOpen() const { return m_open; }
    bool hasBegun() const { return m_begun; }
    bool hasSolver() const { return m_solver.isAvailable(); }
    const PlayOptions& options() const { return game().setup.options; }
    const Run& run() const { return game().setup.run; }
    /// With all four hands, for playing it in another way.
    const Board& board() const { return game().setup.board; }
    /// Where that board is in the set now, if it came from there.
    std::optional<int> placeIn(const QList<Board>& set) const;
    View homeView() const { return view(homeViewer()); }
    Viewer homeViewer() const { return Viewer::at(indexOf(game().setup.home)); }

    /// A first game explains itself.
    bool teaches() const { return m_teaches; }
    void setTeaches(bool on);
    /// Past it the Expert goes by the deals that it has solved. Without one it solves them all.
    void setDeadline(std::chrono::milliseconds longest) { m_deadline = longest; }

    /// Goes on with the present game instead, if that is this very one and is not over.
    void play(const Board& board, std::optional<int> placeInSet, const PlayOptions& chosen,
              std::optional<Contract> contract = {});
    /// The set's next board, or after its last a fresh deal. The score runs on.
    void playNext(const QList<Board>& set);
    /// A deal that nobody has seen, outside the set.
    void playFresh(const PlayOptions& chosen);
    void resume() { setOpen(true); }
    /// The same cards again. Only the first ending counts.
    void replay();
    /// Back to just before that card, if the person chose it.
    void retryFrom(int cardIndex);
    void close();

    /// These are answered by thought(), or by claimRefused(), and are forgotten at the next move.
    void askForHint();
    void claim();
    bool isHinting() const { return m_hinting; }
    std::optional<Choice> hint() const;

    /// In Explore: what each legal card leads to, once that is known, and the card that was played here at the table.
    CardValues values() const;
    std::optional<Card> recordedCard() const;
    bool hasRecord() const { return !game().setup.board.record.play.isEmpty(); }
    /// Once the game is over, and the solver has been through it.
    std::optional<Review> review() const;

    std::chrono::milliseconds pauseBeforeComputer(std::chrono::milliseconds usual) const override;

signals:
    void openChanged();
    /// A hint, the values or the review may have become known.
    void thought();
    void claimRefused();

private:
    std::optional<Choice> choiceOf(int seat, PlayedBy level, const View& view) override;
    std::optional<GameResult> result() const override;
    QJsonObject saveExtras() const override;
    Restoration prepareExtras(const QJsonObject& save) override;

    void start(Setup setup);
    void setOpen(bool open);
    /// The view of whoever is to choose in that position.
    View choosersView(const Position& position) const;
    CardProblem presentProblem() const { return {game().setup.board.deal, game().position().play}; }
    QList<CardProblem> problemsAhead() const;
    void startThinking();
    void think();
    void beginTrial();
    void endTrial();
    void noteProgress();

    CardSolver m_solver;
    std::optional<std::chrono::milliseconds> m_deadline;
    bool m_begun = false;
    bool m_open = false;
    bool m_teaches = true;

    // These belong to the present question.
    std::optional<ExpertTrial> m_trial;
    std::optional<Card> m_expertsCard;
    QList<CardProblem> m_needed; ///< for the values, a claim or the review
    QTimer m_timeUp;
    QElapsedTimer m_sinceQuestion;
    bool m_hinting = false;
    bool m_claiming = false;
};

} // namespace madang::bridge
