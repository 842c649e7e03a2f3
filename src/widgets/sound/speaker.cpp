#include "widgets/sound/speaker.h"

#include "widgets/sound/audio_device.h"
#include "widgets/sound/synthesis.h"

#include <QDeadlineTimer>
#include <QThread>

#include <array>

namespace madang {
namespace {

constexpr std::array gains{0.15F, 0.4F, 1.0F};
constexpr int tooLateMs = 700;
constexpr int closingMs = 1000;

Speaker* currentSpeaker = nullptr;

} // namespace

void playSound(Sound sound) {
    if (currentSpeaker)
        currentSpeaker->play(sound);
}

Speaker::Speaker(QObject* parent) : QObject(parent) {
    currentSpeaker = currentSpeaker ? currentSpeaker : this;
}

Speaker::~Speaker() {
    currentSpeaker = currentSpeaker == this ? nullptr : currentSpeaker;
    if (!m_thread)
        return;
    m_thread->quit();
    // A thread that a hung sound server holds is left behind, so that it cannot keep the window open.
    if (m_thread->wait(closingMs))
        delete m_thread;
}

bool Speaker::isBuiltIn() {
    return AudioDevice::isBuiltIn();
}

void Speaker::setVolume(std::optional<Volume> volume) {
    if (m_volume && !volume && m_device)
        QMetaObject::invokeMethod(m_device, &AudioDevice::silence);
    m_volume = volume;
}

void Speaker::play(Sound sound) {
    if (!m_volume)
        return;
    if (!m_thread) {
        m_thread = new QThread;
        m_device = new AudioDevice;
        m_device->moveToThread(m_thread);
        connect(m_thread, &QThread::finished, m_device, &QObject::deleteLater);
        m_thread->start();
    }
    const float gain = gains.at(static_cast<int>(*m_volume));
    const auto pitch = static_cast<float>(isTune(sound) ? 1 : 0.95 + 0.1 * m_chance.fraction());
    QMetaObject::invokeMethod(m_device, [device = m_device, sound, gain, pitch, due = QDeadlineTimer(tooLateMs)] {
        device->open();
        if (!due.hasExpired())
            device->play(sound, gain, pitch);
    });
}

} // namespace madang
