#pragma once

#include "core/guests/phone_display.h"
#include <QJsonObject>

namespace madang::phones {

/// What the host says to a phone, in the host's language. resources/common/phones/messages.js has their types.

/// Why somebody is not let in.
enum class Refusal { WrongCode, TooManyTries, Locked, Full, NoName, NameTaken };
/// Why a phone is to stop trying.
enum class Farewell { Stopped, Removed, OpenedElsewhere };

QJsonObject askForCode(std::optional<Refusal> refusal);
/// The phone keeps the secret, and it is theirs once they have joined.
QJsonObject askForName(const QString& secret, Character suggested, std::optional<Refusal> refusal);
QJsonObject messageOf(const PhoneDisplay& display);
QJsonObject tooLate();
QJsonObject messageOf(Farewell farewell);

} // namespace madang::phones
