#pragma once

#include "core/guests/room.h"
#include "games/bingo/model/classroom/classroom.h"

namespace madang::bingo {

/// A class's Bingo on a pupil's phone: the last call, their own card, and the button to shout with.
Screen screenOfPupil(const Classroom& classroom, const Guest& pupil);
void takePupilsTap(Classroom& classroom, GuestId pupil, Tap tap);

} // namespace madang::bingo
