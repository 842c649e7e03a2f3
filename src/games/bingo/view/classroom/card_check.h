#pragma once

#include "games/bingo/words/check_words.h"
#include "widgets/board/number_entry.h"

#include <QDeadlineTimer>
#include <QWidget>

#include <memory>

namespace Ui {
class CardCheck;
}

namespace madang::bingo {

/// Shows any card of a class with the calls so far and a verdict, and under it the winners in order.
class CardCheck : public QWidget {
    Q_OBJECT

public:
    explicit CardCheck(QWidget* parent = nullptr);
    ~CardCheck() override;

    /// Call it once, before anything else.
    void follow(const Classroom& classroom, const ClassSession& session);
    void showRound();

    /// The one that is up, if any.
    std::optional<Check> checked() const;
    /// 0 shows none.
    void check(int number);

    /// Takes the digits of a card's number, and the Enter that ends it. False for any other key.
    bool type(const QKeyEvent& event);

    /// For the next call: it ends the typing, and takes down a card that its pupil brought up.
    void moveOn();

signals:
    void changed();
    /// A number has been typed to its end.
    void confirmed(int number);

protected:
    void changeEvent(QEvent* event) override;

private:
    void confirm();
    void showCard();
    void showWinners();

    std::unique_ptr<Ui::CardCheck> m_ui;
    const Classroom* m_classroom = nullptr;
    const ClassSession* m_session = nullptr;
    NumberEntry m_typed;
    QDeadlineTimer m_sameNumber; ///< after a pause, a digit begins the next number
    Question m_round = {};       ///< in which the card was brought up
};

} // namespace madang::bingo
