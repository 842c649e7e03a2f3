#pragma once

#include "games/bridge/model/play/sight.h"

namespace madang::bridge {

/// The card that the agreements lead from a suit: the top of a sequence or of two cards, and else the fourth best or
/// the lowest of three. Against trumps an ace is never underled. The hand must have the suit.
Card agreedLead(Hand hand, Suit suit, Strain trumps);

/// Whether the next card is the first, after an auction.
bool isAgreedLeadDue(const Sight& sight);

/// The agreed card of the suit that rules of thumb pick: partner's, a sequence, a singleton to ruff, or the longest
/// that the other side has not bid.
Card plainOpeningLead(const Sight& sight);

} // namespace madang::bridge
