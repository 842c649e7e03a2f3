#include "core/people/records.h"

#include "core/json.h"

namespace madang {
namespace {

constexpr std::array<std::pair<const char*, int Score::*>, 7> scoreFields{{{"won", &Score::won},
                                                                           {"drawn", &Score::drawn},
                                                                           {"lost", &Score::lost},
                                                                           {"amongPeople", &Score::amongPeople},
                                                                           {"helped", &Score::helped},
                                                                           {"streak", &Score::streak},
                                                                           {"bestStreak", &Score::bestStreak}}};

Score scoreFrom(const QJsonValue& saved) {
    Score score;
    for (const auto& [name, field] : scoreFields)
        score.*field = json::integer(saved[QLatin1String(name)], 0, 500'000'000);
    return score;
}

/// The first person's part is the file itself, as before there were others.
QJsonObject partOf(const QJsonObject& content, PersonId person) {
    return person == PersonId::First ? content : content["people"][keyOf(person)].toObject();
}

MergedFile::Change inPartOf(PersonId person, const MergedFile::Change& change) {
    if (person == PersonId::First)
        return change;
    return [person, change](QJsonObject& content) {
        QJsonObject part = partOf(content, person);
        change(part);
        QJsonObject people = content.value("people").toObject();
        people[keyOf(person)] = part;
        content["people"] = people;
    };
}

QString duelKey(PersonId winner, PersonId loser) {
    return keyOf(winner) + '>' + keyOf(loser);
}

void checkScores(const QJsonObject& content) {
    QJsonObject parts = content["people"].toObject();
    parts[keyOf(PersonId::First)] = content;
    for (const auto& part : std::as_const(parts)) {
        if (part.toObject().contains("scores"))
            json::listOf(json::array(part[u"scores"]), scoreFrom);
    }
}

/// The size of the list if there is no such score yet.
qsizetype rowOf(const QJsonArray& scores, const QString& game, const QString& opponent) {
    qsizetype row = 0;
    while (row < scores.size() && (scores[row]["game"] != game || scores[row]["opponent"] != opponent))
        ++row;
    return row;
}

void addTo(QJsonArray& scores, const QString& game, const QString& opponent, const GameResult& result) {
    const qsizetype row = rowOf(scores, game, opponent);
    Score score = row < scores.size() ? scoreFrom(scores.takeAt(row)) : Score();
    score.add(result);
    QJsonObject saved{{"game", game}, {"opponent", opponent}};
    for (const auto& [name, field] : scoreFields)
        saved[name] = score.*field;
    scores.append(saved);
}

} // namespace

void Score::add(const GameResult& result) {
    using enum GameResult::Ending;
    if (result.ending == AmongPeople) {
        ++amongPeople;
        return;
    }
    ++(result.ending == Won ? won : result.ending == Drawn ? drawn : lost);
    helped += result.helped ? 1 : 0;
    streak = result.ending == Won ? streak + 1 : 0;
    bestStreak = std::max(bestStreak, streak);
}

Records::Records(const QString& path, QObject* parent) : MergedFile(path, checkScores, parent) {}

void Records::setPerson(PersonId person) {
    m_person = person;
    emit changed();
}

QJsonObject Records::own() const {
    return partOf(content(), m_person);
}

void Records::changeOwn(const Change& change) {
    MergedFile::change(inPartOf(m_person, change));
}

Score Records::scoreOf(const QString& game, const QString& opponent) const {
    const QJsonArray scores = own().value("scores").toArray();
    const qsizetype row = rowOf(scores, game, opponent);
    return row < scores.size() ? scoreFrom(scores[row]) : Score();
}

void Records::addCredit(const QString& game, const Credit& credit) {
    const Change addScore = inPartOf(credit.person, [game, result = credit.result](QJsonObject& part) {
        QJsonArray scores = part.value("scores").toArray();
        addTo(scores, game, {}, result);
        if (!result.opponent.isEmpty())
            addTo(scores, game, result.opponent, result);
        part["scores"] = scores;
    });
    change([addScore, credit](QJsonObject& saved) {
        addScore(saved);
        for (const PersonId loser : credit.beaten) {
            QJsonObject duels = saved.value("duels").toObject();
            const QString key = duelKey(credit.person, loser);
            duels[key] = std::min(duels.value(key).toInt(), INT_MAX / 4) + 1;
            saved["duels"] = duels;
        }
    });
}

int Records::winsOver(PersonId winner, PersonId loser) const {
    return content()["duels"][duelKey(winner, loser)].toInt();
}

int Records::tallyOf(const QString& name) const {
    return own().value("tallies")[name].toInt();
}

void Records::addToTally(const QString& name, int count) {
    changeOwn([=](QJsonObject& part) {
        QJsonObject tallies = part.value("tallies").toObject();
        tallies[name] = std::min(tallies.value(name).toInt(), INT_MAX / 4) + count;
        part["tallies"] = tallies;
    });
}

void Records::reset(PersonId person) {
    change([person](QJsonObject& saved) {
        QJsonObject people = saved.value("people").toObject();
        QJsonObject duels = saved.value("duels").toObject();
        people.remove(keyOf(person));
        for (const QString& key : duels.keys()) {
            if (key.split('>').contains(keyOf(person)))
                duels.remove(key);
        }
        if (person == PersonId::First)
            saved = {};
        saved["people"] = people;
        saved["duels"] = duels;
    });
}

} // namespace madang
