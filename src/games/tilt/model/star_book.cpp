#include "games/tilt/model/star_book.h"

#include "core/json.h"

namespace madang::tilt {
namespace {

constexpr qsizetype mostGivenAway = 500;

Solve solveFrom(const QJsonValue& saved) {
    const auto count = [](const QJsonValue& value) { return std::clamp(value.toInt(), 0, 500'000'000); };
    return {count(saved["moves"]), count(saved["shortest"]), saved["hinted"].toBool()};
}

bool beats(const Solve& one, const Solve& other) {
    return std::tuple(one.hinted, one.moves, -one.shortest) < std::tuple(other.hinted, other.moves, -other.shortest);
}

QStringList givenAwayIn(const QJsonObject& records) {
    return records["givenAway"].toVariant().toStringList();
}

} // namespace

StarBook::StarBook(Records& records, QObject* parent) : QObject(parent), m_records(records) {
    connect(&records, &Records::changed, this, &StarBook::readRecords);
    readRecords();
}

void StarBook::readRecords() {
    m_solves.clear();
    const QJsonArray solves = m_records.own().value("solves").toArray();
    for (const auto& saved : solves)
        m_solves[saved[u"map"].toString()] = solveFrom(saved);
    m_givenAway = givenAwayIn(m_records.own());
    m_days = m_records.own().value("days").toObject();
    emit changed();
}

std::optional<Solve> StarBook::bestOf(const Map& map) const {
    const auto found = m_solves.constFind(map.shareCode());
    return found == m_solves.cend() ? std::nullopt : std::optional(*found);
}

std::optional<Solve> StarBook::bestOn(QDate day) const {
    const std::optional<Map> map = Map::fromShareCode(m_days[day.toString(Qt::ISODate)].toString());
    return map ? bestOf(*map) : std::nullopt;
}

void StarBook::noteDay(QDate day, const Map& map) {
    m_records.changeOwn([date = day.toString(Qt::ISODate), code = map.shareCode()](QJsonObject& records) {
        QJsonObject days = records.value("days").toObject();
        days[date] = code;
        records["days"] = days;
    });
}

StarBook::Progress StarBook::progressIn(const QList<Puzzle>& pack) const {
    Progress progress;
    for (const Puzzle& puzzle : pack) {
        if (const std::optional<Solve> best = bestOf(puzzle.level.map)) {
            ++progress.solved;
            progress.stars += best->stars();
        }
    }
    return progress;
}

void StarBook::addSolve(const Map& map, const Solve& solve) {
    m_records.changeOwn([code = map.shareCode(), solve](QJsonObject& records) {
        QJsonArray solves = records.value("solves").toArray();
        for (qsizetype row = 0; row < solves.size(); ++row) {
            if (solves.at(row)["map"] != code)
                continue;
            if (!beats(solve, solveFrom(solves.at(row))))
                return;
            solves.removeAt(row);
            break;
        }
        solves.append(
            QJsonObject{{"map", code}, {"moves", solve.moves}, {"shortest", solve.shortest}, {"hinted", solve.hinted}});
        records["solves"] = solves;
    });
}

void StarBook::noteGivenAway(const Map& map) {
    if (isGivenAway(map))
        return;
    m_records.changeOwn([code = map.shareCode()](QJsonObject& records) {
        records["givenAway"] = json::arrayOf((QStringList{code} + givenAwayIn(records)).mid(0, mostGivenAway));
    });
}

void StarBook::forgetOthersGivenAway(const Map& won) {
    if (m_givenAway.isEmpty())
        return;
    m_records.changeOwn([code = won.shareCode()](QJsonObject& records) {
        records["givenAway"] = givenAwayIn(records).contains(code) ? QJsonArray{code} : QJsonArray();
    });
}

} // namespace madang::tilt
