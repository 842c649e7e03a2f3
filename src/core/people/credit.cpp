#include "core/people/credit.h"

#include <QMap>

namespace madang {

QList<Credit> creditsFor(const GameResult& result, const People& people, PersonId atScreen) {
    if (people.size() == 1 || result.finishers.isEmpty())
        return {{atScreen, result}};

    QMap<PersonId, GameResult::Finisher> known;
    for (const GameResult::Finisher& finisher : result.finishers) {
        // Their present name comes before a former one, which a visitor may have too.
        const std::optional<Person> person = personNamed(people, finisher.name);
        if (person && (!known.contains(person->id) || person->name == finisher.name))
            known.insert(person->id, finisher);
    }
    for (const GameResult::Finisher& finisher : result.finishers) {
        if (finisher.isFirstAtScreen && !known.contains(atScreen))
            known.insert(atScreen, finisher);
    }

    QList<Credit> credits;
    for (const auto& [person, finisher] : known.asKeyValueRange()) {
        Credit credit{person, {finisher.ending, result.opponent, result.helped}};
        for (const auto& [other, theirs] : known.asKeyValueRange()) {
            if (theirs.score < finisher.score)
                credit.beaten << other;
        }
        credits << credit;
    }
    return credits;
}

} // namespace madang
