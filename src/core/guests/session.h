#pragma once

#include "core/guests/guest.h"
#include "core/guests/phone_display.h"

#include <QObject>

namespace madang {

/// Something that guests can take part in, with no widget: a table, or a class. The room's phones are at one session
/// at a time.
class Session : public QObject {
    Q_OBJECT

public:
    using QObject::QObject;

    virtual bool hasPlaceFor(GuestId guest) const = 0;

    /// Whether guests would lose something if they were sent away now.
    virtual bool isUnderWay() const { return true; }

    /// Moves the phones here.
    virtual void askOver() = 0;

    /// As of the last event that was shown, in the current language.
    virtual PhoneDisplay displayFor(const Guest& guest) const = 0;

    /// The tap is one that the guest's display offers just now.
    virtual void takeTap(const Guest& guest, Tap tap) = 0;

    /// Empty where nobody could stand in for that guest.
    virtual std::optional<StandIn> standInFor(GuestId /*guest*/) const { return std::nullopt; }
    virtual void setStandIn(GuestId /*guest*/, StandIn /*who*/) {}

signals:
    /// The screen or some phone may have something else to show.
    void changed();
};

} // namespace madang
