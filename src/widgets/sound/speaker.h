#pragma once

#include "core/chance.h"
#include "widgets/sound/sound.h"

#include <QObject>

class QThread;

namespace madang {

class AudioDevice;

enum class Volume { Faint, Soft, Full };

/// What playSound() plays through, for as long as it lives. It starts nothing before the first sound.
class Speaker : public QObject {
    Q_OBJECT

public:
    explicit Speaker(QObject* parent = nullptr);
    ~Speaker() override;

    /// False in a build without OpenAL.
    static bool isBuiltIn();

    /// Without a volume it is off.
    void setVolume(std::optional<Volume> volume);
    void play(Sound sound);

private:
    std::optional<Volume> m_volume;
    Chance m_chance{1};
    QThread* m_thread = nullptr;
    AudioDevice* m_device = nullptr;
};

} // namespace madang
