#include "widgets/sound/audio_device.h"

#include "core/system/system.h"
#include "widgets/sound/synthesis.h"

#ifdef MADANG_HAS_OPENAL

#include <al.h>
#include <alc.h>
#include <alext.h>

#include <array>

namespace madang {

struct AudioDevice::Connection {
    Connection() {
        if (!context)
            return;
        alcMakeContextCurrent(context);
        alGenSources(static_cast<ALsizei>(voices.size()), voices.data());
    }

    ~Connection() {
        if (context) {
            alDeleteSources(static_cast<ALsizei>(voices.size()), voices.data());
            alDeleteBuffers(soundCount, buffers.data());
            alcMakeContextCurrent(nullptr);
            alcDestroyContext(context);
        }
        if (device)
            alcCloseDevice(device);
    }

    Q_DISABLE_COPY_MOVE(Connection)

    bool isUnplugged() const {
        ALCint isConnected = 1;
        if (device)
            alcGetIntegerv(device, ALC_CONNECTED, 1, &isConnected);
        return isConnected == 0;
    }

    ALCdevice* device = alcOpenDevice(nullptr);
    ALCcontext* context = device ? alcCreateContext(device, nullptr) : nullptr;
    std::array<ALuint, soundCount> buffers{}; ///< 0 until that sound is first played
    std::array<ALuint, 8> voices{};
    std::size_t soundsPlayed = 0;
};

bool AudioDevice::isBuiltIn() {
    return true;
}

void AudioDevice::open() {
    if (m_connection && m_connection->isUnplugged())
        m_connection.reset();
    if (!m_connection) {
        os::quietenSoundLibraries();
        m_connection = std::make_unique<Connection>();
    }
    m_idle.start();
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
    const ALuint voice = m_connection->voices.at(m_connection->soundsPlayed++ % m_connection->voices.size());
    alSourceStop(voice);
    alSourcei(voice, AL_BUFFER, static_cast<ALint>(buffer));
    alSourcef(voice, AL_GAIN, gain);
    alSourcef(voice, AL_PITCH, pitch);
    alSourcePlay(voice);
}

void AudioDevice::silence() {
    if (m_connection && m_connection->context)
        alSourceStopv(static_cast<ALsizei>(m_connection->voices.size()), m_connection->voices.data());
}

} // namespace madang

#else

struct madang::AudioDevice::Connection {};

bool madang::AudioDevice::isBuiltIn() {
    return false;
}
void madang::AudioDevice::open() {}
void madang::AudioDevice::play(Sound, float, float) {}
void madang::AudioDevice::silence() {}

#endif

madang::AudioDevice::AudioDevice() {
    // An open device costs 1% of a core, and stays on its output even when another becomes the default.
    constexpr int longerThanAnySoundMs = 3000;
    m_idle.setSingleShot(true);
    m_idle.setInterval(longerThanAnySoundMs);
    connect(&m_idle, &QTimer::timeout, this, [this] { m_connection.reset(); });
    // Or OpenAL says so on standard error when there is no device.
    if (!qEnvironmentVariableIsSet("ALSOFT_LOGLEVEL"))
        qputenv("ALSOFT_LOGLEVEL", "0");
}

madang::AudioDevice::~AudioDevice() = default;
