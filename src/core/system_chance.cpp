#include "core/system_chance.h"

#include <QFile>
#include <QRandomGenerator>

namespace madang {

void fillWithSystemChance(std::span<std::uint64_t> words) {
    // Qt's generator asks the processor for each word, and on some that is 40 times slower than the kernel's device.
    QFile device("/dev/urandom");
    const auto size = static_cast<qint64>(words.size_bytes());
    if (device.open(QIODevice::ReadOnly | QIODevice::Unbuffered) && device.isSequential() &&
        device.read(reinterpret_cast<char*>(words.data()), size) == size)
        return;
    QRandomGenerator::system()->fillRange(words.data(), std::ssize(words));
}

} // namespace madang
