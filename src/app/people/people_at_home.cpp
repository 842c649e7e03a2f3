#include "app/people/people_at_home.h"

#include "app/storage.h"
#include "core/people/credit.h"
#include "core/table/cast.h"

#include <algorithm>

namespace madang {

PeopleAtHome::PeopleAtHome(Storage& storage, Cast& cast) : m_storage(storage), m_cast(cast) {
    connect(&storage.household(), &Household::changed, this, &PeopleAtHome::follow);
    connect(&cast, &Cast::changed, this, &PeopleAtHome::changed);
}

QList<PeopleAtHome::Entry> PeopleAtHome::entries() const {
    QList<Entry> all;
    for (const Person& person : m_storage.household().people())
        all.append({person.id, person.name, m_cast.faceOf(person.name)});
    return all;
}

void PeopleAtHome::apply(const QList<Entry>& before, const QList<Entry>& wanted) {
    Household& household = m_storage.household();
    for (const Entry& entry : wanted) {
        m_cast.setFace(entry.name, entry.face);
        if (!entry.id)
            household.add(entry.name, entry.face);
        else if (std::ranges::find(before, entry.id, &Entry::id)->name != entry.name)
            household.rename(*entry.id, entry.name);
    }
    for (const Entry& entry : before) {
        if (std::ranges::count(wanted, entry.id, &Entry::id) > 0)
            continue;
        household.remove(*entry.id);
        if (removed().contains(*entry.id))
            m_storage.records().reset(*entry.id);
    }
}

QList<PersonId> PeopleAtHome::removed() const {
    return m_storage.household().removed();
}

Person PeopleAtHome::current() const {
    return m_storage.household().personOrFirst(m_storage.settings()->person);
}

void PeopleAtHome::switchTo(PersonId person) {
    m_storage.settings().set(&Preferences::person, person);
    follow();
}

void PeopleAtHome::credit(const QString& game, const GameResult& result) {
    for (const Credit& credit : creditsFor(result, m_storage.household().people(), m_storage.records().person()))
        m_storage.records().addCredit(game, credit);
}

void PeopleAtHome::follow() {
    const Person now = current();
    m_cast.setPeople(m_storage.household().people(), now.name);
    if (now.id != m_storage.records().person()) {
        emit aboutToSwitch();
        m_storage.records().setPerson(now.id);
        emit switched();
    }
    emit changed();
}

} // namespace madang
