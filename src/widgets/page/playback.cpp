#include "widgets/page/playback.h"

#include "widgets/style/motion.h"

#include <QScopedValueRollback>

namespace madang {

Playback::Playback(QObject* parent) : QObject(parent) {
    m_motion.setStartValue(0.0);
    m_motion.setEndValue(1.0);
    m_pause.setSingleShot(true);
    connect(&m_motion, &QVariantAnimation::valueChanged, this, [this](const QVariant& progress) {
        if (m_stage == Stage::Moving && !m_advancing && m_beats.front().frame)
            m_beats.front().frame(progress.toDouble());
    });
    connect(&m_motion, &QVariantAnimation::finished, this, [this] { advance(false); });
    connect(&m_pause, &QTimer::timeout, this, [this] { advance(false); });
}

void Playback::add(Beat beat) {
    m_beats.push_back(std::move(beat));
    if (m_beats.size() > 1)
        return;
    emit busy();
    advance(false);
}

void Playback::addTogether(Pace pace, const std::function<void()>& addBeats) {
    const bool wasIdle = isIdle();
    {
        const QScopedValueRollback holding(m_advancing, true);
        addBeats();
    }
    if (wasIdle || pace == Pace::AtOnce)
        advance(pace == Pace::AtOnce);
}

void Playback::finish() {
    if (!isIdle())
        advance(true);
}

void Playback::clear() {
    m_beats.clear();
    m_stage = Stage::Waiting;
    m_motion.stop();
    m_pause.stop();
}

void Playback::advance(bool hurry) {
    if (m_advancing)
        return;
    m_advancing = true;
    m_motion.stop();
    m_pause.stop();
    bool waiting = false;
    while (!waiting && !m_beats.empty()) {
        const Beat beat = m_beats.front(); // a copy, because its functions may change the queue
        if (m_stage == Stage::Waiting) {
            m_stage = Stage::Moving;
            if (beat.begin)
                beat.begin();
            if (beat.sound && !hurry)
                playSound(*beat.sound);
            waiting = !hurry && motionTime(beat.motionMs) > 0;
            if (waiting) {
                if (beat.frame)
                    beat.frame(0);
                m_motion.setDuration(motionTime(beat.motionMs));
                m_motion.start();
            }
        } else if (m_stage == Stage::Moving) {
            m_stage = Stage::Pausing;
            if (beat.frame)
                beat.frame(1);
            if (beat.end)
                beat.end();
            waiting = !hurry && beat.pauseMs > 0 && m_stage == Stage::Pausing;
            if (waiting)
                m_pause.start(readingTime(beat.pauseMs));
        } else {
            m_stage = Stage::Waiting;
            m_beats.pop_front();
        }
    }
    m_advancing = false;
    if (isIdle())
        emit idle();
}

} // namespace madang
