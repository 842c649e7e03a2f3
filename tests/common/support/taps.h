#pragma once

#include "core/guests/phone_display.h"

namespace madang::test {

/// What can be pressed: the cells, and then the buttons.
inline QList<Tap> tapsOn(const PhoneDisplay& display) {
    QList<Tap> taps;
    for (const PhoneDisplay::Key& key : display.cells + display.buttons) {
        if (key.tap)
            taps << *key.tap;
    }
    return taps;
}

} // namespace madang::test
