#pragma once

#include "core/table/seated_players.h"

#include <QVariantAnimation>
#include <QWidget>

namespace madang::race {

/// The two players' chances of winning, as one bar.
class OddsBar : public QWidget {
    Q_OBJECT

public:
    explicit OddsBar(QWidget* parent = nullptr);

    /// The chance is the first seat's, or empty while it is being worked out.
    void setChance(const SeatedPlayers& seated, std::optional<double> chance);

    QSize sizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QString figureOf(int seat) const;

    SeatedPlayers m_seated;
    std::optional<double> m_chance;
    QVariantAnimation m_slide;
};

} // namespace madang::race
