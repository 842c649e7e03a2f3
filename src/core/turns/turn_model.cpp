#include "core/turns/turn_model.h"

#include <QScopedValueRollback>

namespace madang {

TurnModel::TurnModel(QObject* parent) : Model(parent) {
    m_thinking.setSingleShot(true);
    connect(&m_thinking, &QTimer::timeout, this, [this] {
        if (const std::optional<int> seat = computerToAct())
            moveComputer(*seat);
    });
    // A computer may be first. Queued, because the game itself is not constructed yet.
    QMetaObject::invokeMethod(this, &TurnModel::paceComputers, Qt::QueuedConnection);
}

std::chrono::milliseconds TurnModel::thinkingTime() const {
    return m_audience == Audience::None ? std::chrono::milliseconds(0) : m_thinkingTime;
}

void TurnModel::setAudience(Audience audience) {
    if (m_audience == audience)
        return;
    m_audience = audience;
    paceComputers();
    emit audienceChanged();
}

void TurnModel::skip() {
    m_skipping = true;
    paceComputers();
}

void TurnModel::paceComputers() {
    if (m_busy)
        return;
    if (m_skipping) {
        const QScopedValueRollback busy(m_busy, true);
        m_thinking.stop();
        bool moved = true;
        while (moved && computerToAct())
            moved = moveComputer(*computerToAct());
        m_skipping = computerToAct() || isHoldingBack();
    } else if (m_audience == Audience::Behind || isHoldingBack() || !computerToAct()) {
        m_thinking.stop();
    } else if (!m_thinking.isActive()) {
        prepareComputer(*computerToAct());
        m_thinking.start(pauseBefore(*computerToAct()));
    }
}

void TurnModel::closeQuestion() {
    m_question = static_cast<Question>(static_cast<std::uint64_t>(m_question) + 1);
    m_thinking.stop();
    if (m_audience == Audience::CaughtUp) {
        m_audience = Audience::Behind;
        emit audienceChanged();
    }
}

void TurnModel::announceMoves(int first, int end) {
    const QScopedValueRollback busy(m_busy, true);
    for (int index = first; index < end; ++index) {
        closeQuestion();
        emit played(index);
    }
}

void TurnModel::announceSwitch() {
    closeQuestion();
    emit switched();
}

void TurnModel::announceRewind() {
    closeQuestion();
    emit rewound();
}

} // namespace madang
