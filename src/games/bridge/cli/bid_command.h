#pragma once

#include "cli/command.h"
#include "games/bridge/model/cards/auction.h"

namespace madang::bridge {

/// Refuses calls that are not a legal auction.
Auction auctionIn(const QString& text);

/// `bridge bid`, which answers each line of input with a line.
cli::Exit runBid(cli::Arguments& arguments);

} // namespace madang::bridge
