#include "widgets/sound/audio_device.h"

#include "widgets/sound/synthesis.h"

#ifdef MADANG_HAS_OPENAL

#define AL_ALEXT_PROTOTYPES
#include <al.h>
#include <alc.h>
#include <alext.h>

#include <QTimer>

#include <array>

namespace madang {

struct AudioDevice::Connection {
    ALCdevice* device = alcOpenDevice(nullptr);
    ALCcontext* context = device ? alcCreateContext(device, nullptr) : nullptr;
    std::array<ALuint, soundCount> buffers{}; ///< 0 until that sound is first played
    std::array<ALuint, 8> voices{};
    std::size_t soundsPlayed = 0;
    QTimer sleep;
};

AudioDevice::~AudioDevice() {
    if (m_connection && m_connection->context) {
        alDeleteSources(static_cast<ALsizei>(m_connection->voices.size()), m_connection->voices.data());
        alDeleteBuffers(soundCount, m_connection->buffers.data());
        alcMakeContextCurrent(nullptr);
        alcDestroyContext(m_connection->context);
    }
    if (m_connection && m_connection->device)
        alcCloseDevice(m_connection->device);
}

bool AudioDevice::isBuiltIn() {
    return true;
}

void AudioDevice::open() {
    if (m_connection)
        return;
    m_connection = std::make_unique<Connection>();
    if (!m_connection->context)
        return;
    alcMakeContextCurrent(m_connection->context);
    alGenSources(static_cast<ALsizei>(m_connection->voices.size()), m_connection->voices.data());
    // An open device mixes silence, at the cost of 1% of a core, until it is paused.
    constexpr int longerThanAnySoundMs = 1600;
    m_connection->sleep.setSingleShot(true);
    m_connection->sleep.start(longerThanAnySoundMs);
    connect(&m_connection->sleep, &QTimer::timeout, this, [this] { alcDevicePauseSOFT(m_connection->device); });
}

void AudioDevice::play(Sound sound, float gain, float pitch) {
    if (!m_connection || !m_connection->context)
        return;
    ALuint& buffer = m_connection->buffers.at(static_cast<int>(sound));
    if (buffer == 0) {
        const std::vector<std::int16_t> samples = samplesOf(sound);
        alGenBuffers(1, &buffer);
        alBufferData(buffer, AL_FORMAT_MONO16, samples.data(), static_cast<ALsizei>(samples.size() * 2), sampleRate);
    }
    alcDeviceResumeSOFT(m_connection->device);
    const ALuint voice = m_connection->voices.at(m_connection->soundsPlayed++ % m_connection->voices.size());
    alSourceStop(voice);
    alSourcei(voice, AL_BUFFER, static_cast<ALint>(buffer));
    alSourcef(voice, AL_GAIN, gain);
    alSourcef(voice, AL_PITCH, pitch);
    alSourcePlay(voice);
    m_connection->sleep.start();
}

void AudioDevice::silence() {
    if (m_connection && m_connection->context)
        alSourceStopv(static_cast<ALsizei>(m_connection->voices.size()), m_connection->voices.data());
}

} // namespace madang

#else

struct madang::AudioDevice::Connection {};

madang::AudioDevice::~AudioDevice() = default;
bool madang::AudioDevice::isBuiltIn() {
    return false;
}
void madang::AudioDevice::open() {}
void madang::AudioDevice::play(Sound, float, float) {}
void madang::AudioDevice::silence() {}

#endif

madang::AudioDevice::AudioDevice() = default;
