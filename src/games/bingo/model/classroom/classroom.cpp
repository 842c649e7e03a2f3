#include "games/bingo/model/classroom/classroom.h"

#include <QJsonDocument>

namespace madang::bingo {
namespace {

constexpr int fileVersion = 1;

/// As after a few words were corrected.
bool isMostlyAlike(const Pool& one, const Pool& other) {
    int alike = 0;
    for (int number = 1; number <= one.size() && one.size() == other.size(); ++number)
        alike += one.textOf(number) == other.textOf(number) ? 1 : 0;
    return 2 * alike > one.size();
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
    if (m_inSession)
        emit started();
}

void Classroom::load(const ClassSet& loaded, const FileLink& from) {
    // Opening the same cards again must not end their round.
    if (!m_set || m_set->cards != loaded.cards || !isMostlyAlike(m_set->pool, loaded.pool)) {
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
    emit started();
}

void Classroom::amend(const QString& title, int target) {
    m_edited = m_edited || title != m_set->title || target != m_set->target;
    take(ClassSet{title, m_set->pool, m_set->cards, target});
    emit changed();
}

void Classroom::callNext() {
    const QList<int> waiting = cardsWith(ClaimVerdict::Waiting);
    m_rounds.current() = advanced(*m_set, round());
    emit changed();
    if (waiting.isEmpty())
        return;
    // Only one card fits on the screen, and the first that is right deserves it.
    const auto right =
        std::ranges::find(waiting, ClaimVerdict::Right, [this](int card) { return verdictOnCard(card); });
    emit claimHeard(right == waiting.end() ? waiting.first() : *right);
}

void Classroom::newRound() {
    if (round().presentCall() == 0)
        return;
    m_rounds.push({drawOrder(m_set->pool.size(), m_chance)}, earlierGamesKept + 1);
    ++m_roundsBegun;
    emit changed();
    emit started();
}

Model::Step Classroom::undoStep() const {
    if (round().presentCall() > 0)
        return Step::Move;
    return m_rounds.hasEarlier() ? Step::NewGame : Step::Nothing;
}

void Classroom::undo() {
    if (undoStep() == Step::Move) {
        m_rounds.current() = steppedBack(*m_set, round());
    } else {
        m_rounds.goEarlier();
        ++m_roundsBegun;
    }
    emit changed();
}

void Classroom::giveCardsTo(const QList<GuestId>& pupils) {
    const auto hasCard = [this](GuestId pupil) { return seatOf(pupil).has_value(); };
    if (std::ranges::all_of(pupils, hasCard))
        return;
    for (const GuestId pupil : pupils) {
        if (hasCard(pupil))
            continue;
        const auto spare =
            std::ranges::find_if(m_phoneCards, [&](const PhoneCard& each) { return !pupils.contains(each.pupil); });
        if (spare != m_phoneCards.end()) {
            spare->pupil = pupil;
            const int number = cardAt(*seatOf(pupil)).number;
            for (Round& played : m_rounds.states()) {
                played.marks.remove(number);
                played.claims.removeIf([number](const Claim& claim) { return claim.card == number; });
            }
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

std::optional<int> Classroom::seatOf(GuestId pupil) const {
    const auto found = std::ranges::find(m_phoneCards, pupil, &PhoneCard::pupil);
    return found == m_phoneCards.end() ? std::nullopt : std::optional(static_cast<int>(found - m_phoneCards.begin()));
}

NumberedCard Classroom::cardAt(int seat) const {
    return {static_cast<int>(m_set->cards.size()) + seat + 1, m_phoneCards[seat].card};
}

std::optional<GuestId> Classroom::pupilWith(int number) const {
    return number > m_set->cards.size() ? std::optional(m_phoneCards[number - 1 - m_set->cards.size()].pupil)
                                        : std::nullopt;
}

Ruling Classroom::act(const Intent<PupilChoice>& intent) {
    if (intent.question != question())
        return Ruling::TooLate;
    if (intent.seat < 0 || intent.seat >= m_phoneCards.size())
        return Ruling::NotYourTurn;
    const NumberedCard own = cardAt(intent.seat);
    const std::optional<Round> after = afterChoice(*m_set, round(), own, intent.choice);
    if (!after)
        return Ruling::NotAllowed;
    m_rounds.current() = *after;
    emit changed();
    if (intent.choice.kind == PupilChoice::Kind::Claim)
        emit claimHeard(own.number);
    return Ruling::Accepted;
}

ClaimVerdict Classroom::verdictOnCard(int number) const {
    return number <= cardCount() ? verdictOn(*m_set, round(), {number, cardNumbered(number)}) : ClaimVerdict::None;
}

QList<int> Classroom::cardsWith(ClaimVerdict verdict) const {
    QList<Claim> claims = round().claims;
    std::ranges::stable_sort(claims, {}, &Claim::call);
    QList<int> cards;
    for (const Claim& claim : std::as_const(claims)) {
        if (verdictOnCard(claim.card) == verdict)
            cards << claim.card;
    }
    return cards;
}

void Classroom::honour(int number) {
    if (pupilWith(number) || round().showsClue || winners().contains(number) ||
        !winningCall(cardNumbered(number), round().calls(), m_set->target))
        return;
    m_rounds.current().claims.removeIf([number](const Claim& claim) { return claim.card == number; });
    m_rounds.current().claims.append({number, round().presentCall()});
    emit changed();
    emit claimHeard(number);
}

std::optional<Stumbles> Classroom::stumbles() const {
    QList<NumberedCard> cards;
    for (int seat = 0; seat < m_phoneCards.size(); ++seat)
        cards << cardAt(seat);
    if (round().isOver() || !winners().isEmpty())
        return stumblesIn(round(), cards);
    if (round().presentCall() == 0 && m_rounds.hasEarlier())
        return stumblesIn(m_rounds.states()[m_rounds.index() - 1], cards);
    return std::nullopt;
}

void Classroom::setLink(const FileLink& now) {
    m_link = now;
    emit linkChanged();
    emit changed();
}

std::optional<Phrase> Classroom::lossToOtherVersion() const {
    return [] { return tr("If that version has other cards, the printed ones no longer match, and the round ends."); };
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
        const QJsonArray rounds = json::arrayOf(m_rounds.states().first(m_rounds.index() + 1),
                                                [](const Round& played) { return played.toJson(); });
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
    const QList<Round> rounds = json::listOf(json::array(save["rounds"], 1), [&](const QJsonValue& played) {
        return Round::fromJson(played, saved.pool.size());
    });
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
