#include "core/people/household.h"

#include "core/chance.h"
#include "core/json.h"

#include <algorithm>

namespace madang {

namespace {

constexpr qsizetype formerNamesKept = 4;

PersonId personIdFrom(const QJsonValue& value) {
    return static_cast<PersonId>(json::integer(value, 0, INT_MAX));
}

People peopleIn(const QJsonObject& save) {
    if (!save.contains("people"))
        return {Person()};
    return json::listOf(json::array(save["people"], 1), [](const QJsonValue& person) {
        return Person{personIdFrom(person["id"]), json::text(person["name"]),
                      json::listOf(person["formerNames"].toArray(), json::text),
                      json::named(person["face"], characterNames)};
    });
}

QList<PersonId> removedIn(const QJsonObject& save) {
    return json::listOf(save["removed"].toArray(), personIdFrom);
}

void checkHousehold(const QJsonObject& save) {
    peopleIn(save);
    removedIn(save);
}

void storePeople(QJsonObject& save, const People& people) {
    save["people"] = json::arrayOf(people, [](const Person& person) {
        return QJsonObject{{"id", static_cast<int>(person.id)},
                           {"name", person.name},
                           {"face", characterNames[person.firstFace]},
                           {"formerNames", json::arrayOf(person.formerNames)}};
    });
}

} // namespace

Household::Household(const QString& path, QObject* parent) : MergedFile(path, checkHousehold, parent) {}

People Household::people() const {
    return peopleIn(content());
}

QList<PersonId> Household::removed() const {
    return removedIn(content());
}

Person Household::personOrFirst(PersonId wanted) const {
    const People all = people();
    const auto found = std::ranges::find(all, wanted, &Person::id);
    return found == all.end() ? all.first() : *found;
}

PersonId Household::add(const QString& name, Character face) {
    // By chance, since another copy may be adding someone too.
    const Person added{static_cast<PersonId>(Chance(Chance::freshSeed()).between(1, INT_MAX - 1)), name, {}, face};
    change([added](QJsonObject& save) { storePeople(save, peopleIn(save) << added); });
    return added.id;
}

void Household::rename(PersonId person, const QString& name) {
    change([person, name](QJsonObject& save) {
        People all = peopleIn(save);
        const auto found = std::ranges::find(all, person, &Person::id);
        if (found == all.end() || found->name == name)
            return;
        if (!found->name.isEmpty())
            found->formerNames = (QStringList{found->name} + found->formerNames).mid(0, formerNamesKept);
        found->name = name;
        storePeople(save, all);
    });
}

void Household::remove(PersonId person) {
    change([person](QJsonObject& save) {
        People rest = peopleIn(save);
        if (rest.removeIf([=](const Person& each) { return each.id == person; }) == 0 || rest.isEmpty())
            return;
        storePeople(save, rest);
        save["removed"] = json::arrayOf(removedIn(save) << person, [](PersonId id) { return static_cast<int>(id); });
    });
}

} // namespace madang
