#include "core/people/person.h"

#include "core/turns/players.h"

#include <algorithm>

namespace madang {

QString keyOf(PersonId person) {
    return QString::number(static_cast<int>(person));
}

std::optional<Person> personNamed(const People& people, const QString& name) {
    const auto isIt = [&](const QString& other) { return problemWith({name, other}, 0) == NameProblem::Repeated; };
    auto found = std::ranges::find_if(people, isIt, &Person::name);
    if (found == people.end())
        found = std::ranges::find_if(
            people, [&](const Person& person) { return std::ranges::any_of(person.formerNames, isIt); });
    return found == people.end() ? std::nullopt : std::optional(*found);
}

} // namespace madang
