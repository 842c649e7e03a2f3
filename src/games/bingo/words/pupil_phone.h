#pragma once

#include "core/guests/guest.h"
#include "core/guests/phone_display.h"
#include "games/bingo/model/classroom/round.h"

namespace madang::bingo {

/// A class's Bingo on a pupil's phone: the last call, their own card, and the button to claim with.
PhoneDisplay displayOfPupil(const Guest& pupil, const PupilView& view);
PupilChoice pupilChoiceOf(Tap tap);

} // namespace madang::bingo
