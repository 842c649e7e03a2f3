#pragma once

#include "games/bridge/model/dealing/briefs/brief.h"

#include <QMap>

namespace madang::bridge {

// What a board was dealt to, in PBN tags of Madang's own: DealtToN, DealtToNS, DealtToDealer, DealtToAuction.

/// By the whole name of the tag.
using BriefTags = QMap<QString, QString>;

bool isBriefTag(QStringView name);
/// Nothing for a brief that allows any deal.
QString pbnTagsOf(const Brief& brief);
/// Empty if one of them cannot be read.
std::optional<Brief> briefIn(const BriefTags& tags);

} // namespace madang::bridge
