#include "games/bingo/model/classroom/classroom.h"

#include <QJsonDocument>

namespace madang::bingo {
namespace {

constexpr int fileVersion = 1;

template <class Value>
QJsonArray pairsOf(const QMap<int, Value>& map) {
    return json::arrayOf(map.keys(), [&](int key) { return QJsonArray{key, static_cast<int>(map[key])}; });
}

Round roundFrom(const QJsonValue& value, int poolSize) {
    Round round{json::listOf(json::array(value["order"], poolSize, poolSize),
                             [=](const QJsonValue& number) { return json::integer(number, 1, poolSize); }),
                json::integer(value["called"], 0, poolSize), json::boolean(value["showsClue"])};
    for (const QJsonValue each : value["marks"].toArray())
        round.marks[json::integer(each[0], 1, INT_MAX)] = json::integer(each[1], 0, (1 << mostCells) - 1);
    for (const QJsonValue each : value["shouts"].toArray())
        round.shouts[json::integer(each[0], 1, INT_MAX)] = json::integer(each[1], 0, poolSize);
    json::require(!round.isOver() || !round.showsClue);
    return round;
}

} // namespace

void Classroom::take(const std::optional<ClassSet>& taken) {
    m_set = taken;
    m_setSaved = taken ? taken->toJson() : QJsonObject();
}

void Classroom::setInSession(bool on) {
    if (m_inSession == (on && m_set))
        return;
    m_inSession = !m_inSession;
    emit changed();
}

void Classroom::load(const ClassSet& loaded, const FileLink& from) {
    // Opening the same cards again must not end their round.
    if (!m_set || m_set->cards != loaded.cards || m_set->pool.size() != loaded.pool.size()) {
        m_rounds = History(Round{drawOrder(loaded.pool.size(), m_chance)});
        m_phoneCards.clear();
        ++m_roundsBegun;
    }
    take(loaded);
    m_link = from;
    m_edited = from.path.isEmpty();
    m_inSession = true;
    emit changed();
    emit switched();
}

void Classroom::amend(const QString& title, int target) {
    m_edited = m_edited || title != m_set->title || target != m_set->target;
    take(ClassSet{title, m_set->pool, m_set->cards, target});
    emit changed();
}

void Classroom::callNext() {
    Round& now = m_rounds.current();
    if (now.isOver())
        return;
    now.showsClue = !now.showsClue && !m_set->pool.clueOf(now.order[now.called]).isEmpty();
    now.called += now.showsClue ? 0 : 1;
    emit changed();
}

void Classroom::newRound() {
    if (round().called == 0 && !round().showsClue)
        return;
    m_rounds.push({drawOrder(m_set->pool.size(), m_chance)}, earlierGamesKept + 1);
    ++m_roundsBegun;
    emit changed();
}

Model::Step Classroom::undoStep() const {
    if (round().called > 0 || round().showsClue)
        return Step::Move;
    return m_rounds.hasEarlier() ? Step::NewGame : Step::Nothing;
}

void Classroom::undo() {
    Round& now = m_rounds.current();
    if (now.showsClue) {
        now.showsClue = false;
    } else if (now.called > 0) {
        --now.called;
        now.showsClue = !m_set->pool.clueOf(now.order[now.called]).isEmpty();
    } else {
        m_rounds.goEarlier();
        ++m_roundsBegun;
    }
    emit changed();
}

void Classroom::giveCardsTo(const QList<GuestId>& pupils) {
    const auto hasCard = [this](GuestId pupil) { return numberOf(pupil).has_value(); };
    if (std::ranges::all_of(pupils, hasCard))
        return;
    for (const GuestId pupil : pupils) {
        if (hasCard(pupil))
            continue;
        const auto spare =
            std::ranges::find_if(m_phoneCards, [&](const PhoneCard& each) { return !pupils.contains(each.pupil); });
        if (spare != m_phoneCards.end()) {
            spare->pupil = pupil;
            m_rounds.current().marks.remove(*numberOf(pupil));
            m_rounds.current().shouts.remove(*numberOf(pupil));
            continue;
        }
        QList<Card> taken = m_set->cards;
        for (const PhoneCard& each : std::as_const(m_phoneCards))
            taken << each.card;
        CardOrder one = m_set->order();
        one.count = 1;
        m_phoneCards.append({pupil, dealClassCards(one, m_set->pool.size(), m_chance, taken).first()});
    }
    emit changed();
}

Card Classroom::cardNumbered(int number) const {
    return number <= m_set->cards.size() ? m_set->cards[number - 1]
                                         : m_phoneCards[number - 1 - m_set->cards.size()].card;
}

std::optional<int> Classroom::numberOf(GuestId pupil) const {
    const auto found = std::ranges::find(m_phoneCards, pupil, &PhoneCard::pupil);
    if (found == m_phoneCards.end())
        return std::nullopt;
    return static_cast<int>(m_set->cards.size() + (found - m_phoneCards.begin()) + 1);
}

std::optional<GuestId> Classroom::pupilWith(int number) const {
    return number > m_set->cards.size() ? std::optional(m_phoneCards[number - 1 - m_set->cards.size()].pupil)
                                        : std::nullopt;
}

void Classroom::mark(int number, int cell, bool marked) {
    Marks& marks = m_rounds.current().marks[number];
    marks = marked ? marks | Marks{1} << cell : marks & ~(Marks{1} << cell);
    emit changed();
}

void Classroom::shout(int number) {
    m_rounds.current().shouts[number] = round().called;
    emit changed();
    emit shouted(number);
}

bool Classroom::hasShoutedRight(int number) const {
    const int heard = std::min(round().shouts.value(number), round().called);
    return heard > 0 && number <= cardCount() &&
           winningCall(cardNumbered(number), round().order.first(heard), m_set->target);
}

QList<int> Classroom::winners() const {
    QList<int> numbers = round().shouts.keys();
    numbers.removeIf([this](int number) { return !hasShoutedRight(number); });
    std::ranges::stable_sort(numbers, {}, [this](int number) { return round().shouts[number]; });
    return numbers;
}

void Classroom::setLink(const FileLink& now) {
    m_link = now;
    emit linkChanged();
    emit changed();
}

Document::Reader Classroom::reader() {
    return [this](const QByteArray& bytes, const std::optional<Encoding>& encoding) -> Result<Reading, Phrase> {
        const DecodedText decoded = decodeText(bytes, encoding);
        const QJsonObject file = QJsonDocument::fromJson(decoded.text.toUtf8()).object();
        if (file["version"].toInt() > fileVersion)
            return Phrase([] { return tr("It was saved by a newer Madang."); });
        try {
            json::require(file["type"] == classSetType);
            const auto open = [this, read = ClassSet::fromJson(file)](const FileLink& from) { load(read, from); };
            return Reading{decoded.legibility, open, open};
        } catch (const json::Damaged&) {
            return Phrase([] { return tr("It is damaged, or is not a set of bingo cards."); });
        }
    };
}

Document::Draft Classroom::draft(const QString&) {
    QJsonObject file = m_setSaved;
    file["type"] = classSetType;
    file["version"] = fileVersion;
    return {[file] { return QJsonDocument(file).toJson(QJsonDocument::Compact) + '\n'; },
            [](const QByteArray&) { return std::optional<Phrase>(); },
            [this, written = m_set](const FileLink& to) {
                if (m_set->cards != written->cards)
                    return; // another set has taken its place
                m_edited = m_set != written;
                setLink(to);
            }};
}

Storable::Snapshot Classroom::snapshot() const {
    QJsonObject save;
    if (m_set) {
        const QJsonArray rounds = json::arrayOf(m_rounds.states().first(m_rounds.index() + 1), [](const Round& played) {
            return QJsonObject{{"order", json::arrayOf(played.order)},
                               {"called", played.called},
                               {"showsClue", played.showsClue},
                               {"marks", pairsOf(played.marks)},
                               {"shouts", pairsOf(played.shouts)}};
        });
        save = {{"set", m_setSaved},
                {"rounds", rounds},
                {"file", m_link.toJson()},
                {"edited", m_edited},
                {"inSession", m_inSession}};
        save["phoneCards"] = json::arrayOf(m_phoneCards, [](const PhoneCard& each) {
            return QJsonArray{static_cast<int>(each.pupil), toJson(each.card)};
        });
    }
    return [save] { return save; };
}

Storable::Restoration Classroom::prepareRestore(const QJsonObject& save) {
    if (save.isEmpty())
        return [] {};
    const ClassSet saved = ClassSet::fromJson(save["set"]);
    const QList<Round> rounds = json::listOf(
        json::array(save["rounds"], 1), [&](const QJsonValue& played) { return roundFrom(played, saved.pool.size()); });
    const QList<PhoneCard> phoneCards = json::listOf(save["phoneCards"].toArray(), [&](const QJsonValue& each) {
        const PhoneCard read{static_cast<GuestId>(json::integer(each[0], 0, INT_MAX)), cardFrom(each[1], saved.pool)};
        json::require(read.card.grid() == saved.order().grid);
        return read;
    });
    return [this, saved, rounds, phoneCards, file = FileLink::fromJson(save["file"]),
            edited = json::boolean(save["edited"]), inSession = json::boolean(save["inSession"])] {
        take(saved);
        m_phoneCards = phoneCards;
        m_rounds = History(rounds, rounds.size() - 1);
        m_link = file;
        m_edited = edited;
        m_inSession = inSession;
        emit switched();
    };
}

} // namespace madang::bingo
