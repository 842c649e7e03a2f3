#pragma once

#include "core/model.h"
#include "core/people/person.h"

#include <QJsonObject>

namespace madang {

/// A model's save, with the personal parts of everyone else parked beside it. So one file serves the household.
class PersonalSave : public Storable {
    Q_OBJECT

public:
    /// The model shows that person's part, whoever left the save that is restored.
    PersonalSave(Model& model, PersonId person, QObject* parent = nullptr);

    PersonId person() const { return m_person; }
    /// Changing person has two steps, because what the model hears in between must count for neither of them.
    void park();
    void bringOut(PersonId person);
    /// Drops their parked parts.
    void forget(const QList<PersonId>& people);

    Snapshot snapshot() const override;
    Restoration prepareRestore(const QJsonObject& save) override;
    Migrations migrations() const override { return m_model.migrations(); }
    bool startsWithRoll() const override { return m_model.startsWithRoll(); }

private:
    void swapParts(const QJsonObject& leaving);

    Model& m_model;
    PersonId m_person;    ///< who is using Madang
    PersonId m_owner;     ///< whose part is in the model. It lags behind while that is shared
    QJsonObject m_parked; ///< by person
    QJsonObject m_leaving;
};

} // namespace madang
