#include "core/people/personal_save.h"

#include "core/json.h"

#include <utility>

namespace madang {

PersonalSave::PersonalSave(Model& model, PersonId person, QObject* parent)
    : Storable(parent), m_model(model), m_person(person), m_owner(person) {
    connect(&model, &Storable::changed, this, &Storable::changed);
    connect(&model, &Storable::enriched, this, &Storable::enriched);
    connect(&model, &Storable::saveWanted, this, &PersonalSave::afterSaving);
    connect(&model, &Model::aboutToStopSharing, this, [this] { swapParts(m_model.personalPart()); });
}

void PersonalSave::park() {
    m_leaving = m_model.personalPart();
}

void PersonalSave::bringOut(PersonId person) {
    m_person = person;
    if (!m_model.isShared())
        swapParts(std::exchange(m_leaving, {}));
}

void PersonalSave::swapParts(const QJsonObject& leaving) {
    if (m_owner == m_person)
        return;
    if (!leaving.isEmpty())
        m_parked[keyOf(m_owner)] = leaving;
    m_owner = m_person;
    m_model.preparePersonalPart(m_parked.take(keyOf(m_owner)).toObject())();
    emit changed();
}

void PersonalSave::forget(const QList<PersonId>& people) {
    const qsizetype before = m_parked.size();
    for (const PersonId person : people)
        m_parked.remove(keyOf(person));
    if (m_parked.size() != before)
        emit changed();
}

Storable::Snapshot PersonalSave::snapshot() const {
    return [ofModel = m_model.snapshot(), owner = m_owner, parked = m_parked] {
        QJsonObject save = ofModel();
        if (owner != PersonId::First)
            save["person"] = static_cast<int>(owner);
        if (!parked.isEmpty())
            save["parked"] = parked;
        return save;
    };
}

Storable::Restoration PersonalSave::prepareRestore(const QJsonObject& save) {
    const auto owner = static_cast<PersonId>(save.contains("person") ? json::integer(save["person"], 0, INT_MAX) : 0);
    const QJsonObject parked = save["parked"].toObject();
    for (const auto& part : parked)
        m_model.preparePersonalPart(json::object(part)); // so that damage is found now, while the file can be kept
    return [this, owner, parked, restoreModel = m_model.prepareRestore(save)] {
        m_owner = owner;
        m_parked = parked;
        restoreModel();
        // The save was left by whoever used this game last.
        if (m_person != owner) {
            park();
            bringOut(m_person);
        }
    };
}

} // namespace madang
