#pragma once

#include "core/turns/game_model.h"
#include "core/turns/seatable.h"
#include "games/bingo/model/classroom/classroom.h"
#include "games/bingo/model/computers/expert.h"
#include "games/bingo/model/lists/kept_list.h"
#include "games/bingo/model/options.h"

namespace madang::bingo {

/// An entry, and the seat that called it.
struct Call {
    int number = 1;
    int seat = 0;
};

/// The Expert's call for a person, and why.
struct Hint {
    Advice advice;
    Case why;
};

/// A game of Bingo. It has the Expert's tables worked out when they are needed, and saves the classroom and the last
/// word list with itself.
class BingoGame : public GameModel<Rules>, public Seatable {
    Q_OBJECT

public:
    explicit BingoGame(Chance source, QObject* parent = nullptr);

    const Options& options() const { return m_options; }
    Classroom& classroom() { return m_classroom; }
    const Classroom& classroom() const { return m_classroom; }
    KeptList& keptList() { return m_keptList; }
    Migrations migrations() const override;
    bool hasUnsavedWork() const override { return m_classroom.hasUnsavedWork() || hasUnusedWordList(); }

    /// Whether the kept list is work that is nowhere else: neither the table nor the class has its words. The dialog
    /// never keeps one of Madang's own lists.
    bool hasUnusedWordList() const;

    SeatLimits seatLimits() const override;
    const Players& lastTable() const override { return m_options.players; }
    void playAgain(const Players& table) override;
    /// Whoever stays keeps their card.
    void reseat(const Players& table) override;
    void prepareComputer(int seat, PlayedBy level) override;

    QList<Call> firstCalls(int count) const;

    /// The card that was last arranged, if it suits the options.
    std::optional<Card> arrangedCard() const;

    /// A hint lasts until the next call. It is empty until computerReady() says that the Expert is.
    bool isHinting() const { return m_hintedQuestion == question(); }
    std::optional<Hint> hint() const;

public slots:
    void newGame();

    /// The card goes to the first person.
    void newGameWith(const madang::bingo::Card& arranged);
    void rematch();

    /// Starts the game that has ended again from after so many calls, as one that was helped.
    void tryAgainFrom(int calls);

    /// Starts a game with them. A card that was arranged and has not been played yet stays.
    void startWith(const madang::bingo::Options& chosen);

    /// Of the one computer at the table, at once.
    void setLevel(madang::PlayedBy level);

    /// Does nothing unless it is a person's turn, and the Expert is exact at this table.
    void askForHint();

private:
    QList<Card> freshCards();
    int nextToStart(const Players& seated) const;
    void beginWith(const QList<Card>& cards);
    View callersView() const { return view(Viewer::at(view(Viewer::room()).position.turn)); }
    void followSwitch();
    void prepareExpert(const View& wanted);
    void releaseExpert();
    std::optional<Choice> choiceOf(int seat, PlayedBy level, const View& view) override;
    std::optional<GameResult> result() const override;
    QJsonObject saveExtras() const override;
    Restoration prepareExtras(const QJsonObject& save) override;

    Options m_options;
    std::optional<Card> m_arranged;
    Classroom m_classroom;
    KeptList m_keptList;
    Expert m_expert;
    QList<Card> m_expertsCards;
    Job m_preparing;
    std::optional<Question> m_hintedQuestion;
};

} // namespace madang::bingo
