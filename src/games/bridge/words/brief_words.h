#pragma once

#include "games/bridge/model/dealing/briefs/brief.h"

#include <QStringList>

namespace madang::bridge {

/// The conditions said back in the user's language: a sentence for each seat or pair that has any, and for the dealer.
QStringList sentencesOf(const Brief& brief);

} // namespace madang::bridge
