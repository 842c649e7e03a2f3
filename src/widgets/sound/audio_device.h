#pragma once

#include "widgets/sound/sound.h"

#include <QObject>
#include <QTimer>

#include <memory>

namespace madang {

/// OpenAL's device, which plays several sounds at once and is closed between them. Any call may block for as long as
/// the sound server hangs, so it lives on a thread of its own. Without a device, or without OpenAL, it does nothing.
class AudioDevice : public QObject {
    Q_OBJECT

public:
    AudioDevice();
    ~AudioDevice() override;

    static bool isBuiltIn();

    /// Call it before each sound. It opens whichever output is the default now, unless one is open and plugged in.
    void open();
    void play(Sound sound, float gain, float pitch);
    void silence();

private:
    struct Connection;

    std::unique_ptr<Connection> m_connection;
    QTimer m_idle{this};
};

} // namespace madang
