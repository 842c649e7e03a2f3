#pragma once

#include "core/guests/guest.h"
#include "core/guests/phone_display.h"
#include <QJsonObject>

/// What the host says to a phone, in the current language. resources/common/phones/messages.js has their types.
namespace madang::phones {

/// Why the host does not do what a phone asks.
enum class Refusal { WrongCode, TooManyTries, Locked, Full, NoName, NameTaken, FaceTaken, SeatDenied, TooLate };
/// Why a phone is to stop trying.
enum class Farewell { Stopped, Removed, Left, OpenedElsewhere };

/// What someone is offered who knows the way in, and has not joined yet.
struct Welcome {
    QString secret; ///< the phone keeps it, and it is theirs once they have joined
    Character suggested = Character::Cat;
    QList<Character> taken = {};
    QList<Guest> away = {};
    std::optional<Refusal> shut = {};
    std::optional<QString> claimed = {}; ///< the name of the guest whom they say that they are
};

QString cssOf(Rgb colour);

QJsonObject askForCode(std::optional<Refusal> refusal);
QJsonObject messageOf(const Welcome& welcome);
/// The guest and the faces that others have are for the menu.
QJsonObject messageOf(const PhoneDisplay& display, const Guest& guest = {}, const QList<Character>& taken = {});
QJsonObject messageOf(Farewell farewell);
/// Every tap, name and claim gets one of these, so that a phone knows what has arrived.
QJsonObject answerWith(std::optional<Refusal> refusal);

} // namespace madang::phones
