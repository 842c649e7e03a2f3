#pragma once

#include "core/people/person.h"
#include "core/storage/merged_file.h"

namespace madang {

/// The people who share this Madang, in a file that every running copy may change. There is always at least one.
class Household : public MergedFile {
    Q_OBJECT

public:
    static constexpr int mostPeople = 6;

    explicit Household(const QString& path, QObject* parent = nullptr);

    People people() const;
    QList<PersonId> removed() const;
    /// That person if they are still here, or else the first who is.
    Person personOrFirst(PersonId wanted) const;

    PersonId add(const QString& name, Character face = Character::Cat);
    void rename(PersonId person, const QString& name);
    /// The last one stays.
    void remove(PersonId person);
};

} // namespace madang
