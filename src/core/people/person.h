#pragma once

#include "core/turns/character.h"

#include <QList>
#include <QString>
#include <QStringList>

#include <optional>

namespace madang {

/// Never reused. What releases before there were people stored belongs to First.
enum class PersonId { First = 0 };

/// Someone of the household. Their face is in the Cast, under their name.
struct Person {
    PersonId id = PersonId::First;
    QString name = {};            ///< empty only for someone who is alone
    QStringList formerNames = {}; ///< tables that were seated earlier still use these

    Character firstFace = Character::Cat; ///< for a running copy whose Cast has not heard of them

    bool operator==(const Person&) const = default;
};

using People = QList<Person>;

/// The id as a key in a save.
QString keyOf(PersonId person);
/// Whoever has that name, or else had it.
std::optional<Person> personNamed(const People& people, const QString& name);

} // namespace madang
