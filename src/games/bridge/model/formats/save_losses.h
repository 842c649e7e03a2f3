#pragma once

#include "core/phrase.h"
#include "games/bridge/model/formats/board_writer.h"
#include "games/bridge/model/formats/omissions.h"

namespace madang::bridge {

/// What the boards have that the format has no place for, each kind once.
QList<Omission> omissionsOf(BoardFormat format, const QList<Board>& boards);

/// What would be lost by writing the boards over a file that holds the old bytes, if anything.
std::optional<Phrase> lossOf(BoardFormat format, const QList<Board>& boards, bool hasConditions, const QByteArray& old);

} // namespace madang::bridge
