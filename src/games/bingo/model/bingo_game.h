#pragma once

#include "core/turns/game_model.h"
#include "games/bingo/model/expert.h"

namespace madang::bingo {

constexpr int personsSeat = 0;
constexpr int computersSeat = 1;

enum class FirstCall { Player, Computer, InTurn };

/// How games are to be played. The level acts at once, and the rest from the next game.
struct Options {
    PlayedBy level = PlayedBy::Normal;
    int target = 4;
    bool hidden = false;
    FirstCall firstCall = FirstCall::Player;
    bool tieGoesToPlayer = false;
};

/// A game of Bingo between a person and a computer. It has the Expert's tables worked out when they are needed.
class BingoGame : public GameModel<Rules> {
    Q_OBJECT

public:
    explicit BingoGame(Chance source, QObject* parent = nullptr);

    const Options& options() const { return m_options; }
    Migrations migrations() const override;

    /// A hint lasts until the next call. It is empty until the Expert is ready.
    bool isHinting() const { return m_hintedQuestion == question(); }
    std::optional<Advice> hint() const;

public slots:
    void newGame();
    void newGameWith(const madang::bingo::Card& personsCard);
    void rematch();
    void setOptions(const madang::bingo::Options& chosen);

    /// Does nothing unless it is the person's turn.
    void askForHint();

signals:
    void expertReady();

private:
    void beginWith(const QList<Card>& cards);
    void followSwitch();
    void prepareExpert(const View& wanted);
    void releaseExpert();
    void prepareComputer(int seat) override;
    std::optional<Choice> choiceOf(int seat, const View& view) override;
    std::optional<GameResult> result() const override;
    QJsonObject saveExtras() const override;
    Restoration prepareExtras(const QJsonObject& save) override;

    Options m_options;
    Expert m_expert;
    QList<Card> m_expertsCards;
    Job m_preparing;
    std::optional<Question> m_hintedQuestion;
};

} // namespace madang::bingo
