#pragma once

#include "core/phrase.h"
#include "games/bridge/model/formats/board_writer.h"

namespace madang::bridge {

/// What would be lost by writing the boards over a file that holds the old bytes, if anything.
std::optional<Phrase> lossOf(BoardFormat format, const QList<Board>& boards, const QByteArray& old);

} // namespace madang::bridge
