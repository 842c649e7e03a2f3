#pragma once

#include "core/chance.h"
#include <QByteArray>

namespace madang {

namespace test {

/// With a few bytes put in, taken out or changed, and sometimes cut short. New bytes come from the alphabet.
inline QByteArray mutated(QByteArray bytes, const QByteArray& alphabet, Chance& chance) {
    for (int edits = chance.between(1, 6); edits > 0; --edits) {
        const int place = chance.below(static_cast<int>(bytes.size()) + 1);
        const int taken = chance.below(3);
        const int put = chance.below(3);
        bytes.replace(place, taken, QByteArray(put, chance.pick(alphabet)));
    }
    bytes.truncate(chance.below(4) == 0 ? chance.below(static_cast<int>(bytes.size()) + 1) : bytes.size());
    return bytes;
}

} // namespace test

} // namespace madang
