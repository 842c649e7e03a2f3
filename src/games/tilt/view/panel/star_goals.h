#pragma once

#include "games/tilt/model/star_book.h"

#include <QWidget>

namespace madang::tilt {

/// The moves made, the best so far, and how many moves earn three, two and one stars.
class StarGoals : public QWidget {
    Q_OBJECT

public:
    struct Figures {
        int moves = 0;
        std::optional<int> shortest;
        std::optional<Solve> best;
    };

    explicit StarGoals(QWidget* parent = nullptr);

    const Figures& figures() const { return m_figures; }
    void showFigures(const Figures& now);
    QSize sizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QString bestText() const;
    QString goalFor(int stars) const;

    Figures m_figures;
};

} // namespace madang::tilt
