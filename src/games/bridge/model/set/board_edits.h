#pragma once

#include "games/bridge/model/bidding/meaning.h"
#include "games/bridge/model/set/board_set.h"

namespace madang::bridge {

/// Each of these forgets whatever it makes untrue: the analysis, or a part of the record.

/// The cards must be in different hands.
void swapCards(Board& board, Card one, Card other);
/// Hands, players, dealer and vulnerability all move clockwise, so the auction and the play stay true.
void turn(Board& board, int steps);
void setDealer(Board& board, Seat dealer);
void setVulnerability(Board& board, Vulnerability vulnerability);
/// The note stays.
void replaceDeal(Board& board, const Deal& deal);

/// Whether it has the dealer and the vulnerability that go with its number.
bool isStandard(const Board& board);
/// Gives it those. If it matters which hand speaks first, the hands turn with the dealer.
void makeStandard(Board& board, bool keepsFirstHand);

/// The note for a call with that meaning, if it needs one.
using NoteMaker = std::function<QString(const Meaning&)>;

/// Legal calls. Those that the board had already keep their notes. The contract counts only if they do not settle it,
/// and a recorded play stays only if it still starts with that lead.
void setAuction(Board& board, const Auction& calls, const std::optional<Contract>& contract, std::optional<Card> lead,
                const NoteMaker& noteOn);

/// Has the computers finish its auction. False, and nothing changes, if it has another contract than they would reach.
bool fillAuction(Board& board, const NoteMaker& noteOn);

/// Whether the first knows of bidding or play that the second does not.
bool losesPlay(const BoardRecord& before, const BoardRecord& after);

/// A board whose number is taken gets the next free one. The first of them becomes the current board.
void append(BoardSet& set, const QList<Board>& boards, const QList<Origin>& origins);

} // namespace madang::bridge
