#pragma once

#include "widgets/sound/sound.h"

#include <QTimer>
#include <QVariantAnimation>

#include <deque>
#include <functional>
#include <optional>

namespace madang {

/// One thing to be shown: `begin`, then frames from 0 to 1, then `end`, then a pause to read it. Any may be left out.
struct Beat {
    int motionMs = 0;
    int pauseMs = 0;
    std::function<void()> begin = {};
    std::function<void(double)> frame = {};
    std::function<void()> end = {};
    std::optional<Sound> sound = {}; ///< heard as it begins, unless it is hurried or skipped
};

/// A page's queue of things to show. It only trails the model, so cutting it short can never change a game.
class Playback : public QObject {
    Q_OBJECT

public:
    enum class Pace { Usual, AtOnce };

    explicit Playback(QObject* parent = nullptr);

    void add(Beat beat);

    /// Starts none of the beats that `addBeats` adds until it has added them all.
    void addTogether(Pace pace, const std::function<void()>& addBeats);

    bool isIdle() const { return m_beats.empty(); }

    /// Plays all that is queued at once. Input calls this first, so that it is never blocked or lost.
    void finish();

    /// Drops all that is queued without playing it.
    void clear();

signals:
    /// The first beat after being idle has been queued, and has not begun yet.
    void busy();
    void idle();

private:
    enum class Stage { Waiting, Moving, Pausing };

    void advance(bool hurry);

    std::deque<Beat> m_beats;
    Stage m_stage = Stage::Waiting; ///< of the first beat
    bool m_advancing = false;
    QVariantAnimation m_motion;
    QTimer m_pause;
};

} // namespace madang
