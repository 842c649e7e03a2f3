#pragma once

#include "core/table/seated_players.h"
#include "games/bingo/model/review.h"

#include <QWidget>

#include <memory>

namespace Ui {
class ReviewBox;
}

namespace madang::bingo {

/// The panel's part of a review: what is to be said of the present call, and the way to the others.
class ReviewBox : public QWidget {
    Q_OBJECT

public:
    explicit ReviewBox(QWidget* parent = nullptr);
    ~ReviewBox() override;

    /// Null while there is none, and then the box is hidden.
    const Review* review() const { return m_review.get(); }
    void begin(const BingoGame& game);
    void end();

    /// Left and right go from call to call, or along an excursion. Up and down change between the continuations.
    void step(QPoint direction);
    void follow(Review::Excursion excursion) { m_review->follow(excursion); }

    /// Words it all again.
    void describeFor(const SeatedPlayers& seated);

signals:
    void changed();
    void done();
    void retryRequested();

protected:
    void changeEvent(QEvent* event) override;

private:
    std::unique_ptr<Ui::ReviewBox> m_ui;
    std::unique_ptr<Review> m_review;
};

} // namespace madang::bingo
