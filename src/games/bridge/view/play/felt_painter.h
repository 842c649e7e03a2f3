#pragma once

#include "games/bridge/view/play/felt_scene.h"

#include <QColor>
#include <QCoreApplication>

class QPainter;

namespace madang::bridge {

/// Paints one frame of the felt.
class FeltPainter {
    Q_DECLARE_TR_FUNCTIONS(FeltPainter)

public:
    /// The choice that is pointed at gets an outline.
    FeltPainter(const FeltScene& scene, const std::optional<Choice>& pointedAt)
        : m_scene(scene), m_pointedAt(pointedAt) {}

    void paint(QPainter& painter) const;

private:
    void paintPlayer(QPainter& painter, Seat seat) const;
    void paintHand(QPainter& painter, Seat seat) const;
    void paintMarks(QPainter& painter, const LaidCard& laid) const;
    void paintTrick(QPainter& painter) const;
    void paintContracts(QPainter& painter) const;
    void paintRemark(QPainter& painter) const;
    std::optional<QColor> outlineOf(const Choice& choice) const;

    const FeltScene& m_scene;
    std::optional<Choice> m_pointedAt;
};

} // namespace madang::bridge
