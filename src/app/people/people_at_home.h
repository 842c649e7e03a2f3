#pragma once

#include "core/people/person.h"
#include "core/turns/character.h"

#include <QObject>

namespace madang {

class Cast;
class Storage;
struct GameResult;

/// Who of the household is using this window. It keeps the statistics and the cast in step with that.
class PeopleAtHome : public QObject {
    Q_OBJECT

public:
    /// Someone as the People dialog has them.
    struct Entry {
        std::optional<PersonId> id; ///< empty for a newcomer
        QString name;
        Character face = Character::Cat;
    };

    PeopleAtHome(Storage& storage, Cast& cast);

    QList<Entry> entries() const;
    /// Adds, renames and removes, so that those who were `before` become these. Anyone whom another copy has added
    /// meanwhile stays.
    void apply(const QList<Entry>& before, const QList<Entry>& wanted);
    QList<PersonId> removed() const;

    Person current() const;
    void switchTo(PersonId person);
    void credit(const QString& game, const GameResult& result);

signals:
    void aboutToSwitch();
    void switched();
    /// Also when only a name or a face has.
    void changed();

private:
    void follow();

    Storage& m_storage;
    Cast& m_cast;
};

} // namespace madang
