#pragma once

#include "core/table/seated_players.h"
#include "games/bingo/model/reasons.h"
#include "games/bingo/model/review.h"

#include <QWidget>

#include <memory>

namespace Ui {
class ReviewBox;
}

namespace madang::bingo {

/// The panel's part of a review: the calls to step through, and what is to be said of the present one.
class ReviewBox : public QWidget {
    Q_OBJECT

public:
    explicit ReviewBox(QWidget* parent = nullptr);
    ~ReviewBox() override;

    /// Null while there is none, and then the box is hidden.
    const Review* review() const { return m_review.get(); }
    void begin(const BingoGame& game);
    void end();
    void step(int calls);

    /// What the present call did for the other seat, if it was a slip.
    std::optional<Gain> gift() const;

    /// Words it all again.
    void describeFor(const SeatedPlayers& seated);

signals:
    void changed();
    void done();

protected:
    void changeEvent(QEvent* event) override;

private:
    std::unique_ptr<Ui::ReviewBox> m_ui;
    std::unique_ptr<Review> m_review;
};

} // namespace madang::bingo
