#include "games/bingo/words/bingo_phones.h"
#include "games/bingo/words/class_session.h"
#include "games/bingo/words/pupil_phone.h"
#include "support/table_venue.h"

namespace madang::bingo {
namespace {

struct Kit {
    using Game = BingoGame;
    using Played = Game::Game;
    static constexpr auto name = "bingo";
    static constexpr auto welcome = welcomeGuests;

    static QList<int> starsOf(const Game& /*game*/) { return {}; }

    static QList<int> scoresOf(const Played& played) {
        return Rules::viewOf(played.setup, played.position(), Viewer::room()).scores();
    }

    static void start(Game& game, const Players& table, Chance& chance) {
        game.startWith({.players = table,
                        .grid = {3},
                        .pool = {chance.between(9, 14)},
                        .target = chance.between(1, 3),
                        .hidden = chance.below(3) > 0,
                        .countsAloud = chance.below(3) == 0,
                        .firstCall = static_cast<FirstCall>(chance.below(3)),
                        .tieGoesToPeople = chance.below(2) == 0});
    }

    static Choice anyChoice(const View& view, Chance& chance) {
        QList<int> numbers = view.cards[view.position.turn]->numbers();
        numbers.removeIf([&](int number) { return view.position.called.contains(number); });
        return {chance.pick(numbers)};
    }

    /// The other hidden cards are shuffled, unless that would have ended the game.
    static std::optional<Played> withOtherSecrets(const Played& real, std::optional<int> seat, Chance& chance) {
        Setup setup = real.setup;
        if (!setup.terms.hidden || setup.terms.countsAloud || !winnersOf(setup, real.position().called).isEmpty())
            return std::nullopt;
        for (int other = 0; other < setup.cards.size(); ++other) {
            QList<int> numbers = setup.cards[other].numbers();
            if (other != seat)
                chance.shuffle(numbers);
            setup.cards[other] = *Card::of(numbers, setup.pool.size());
        }
        if (!winnersOf(setup, real.position().called).isEmpty())
            return std::nullopt;
        Played twin(setup);
        for (int index = 0; index < real.moveCount(); ++index)
            twin.play(real.move(index));
        return twin;
    }
};

const bool addedTable = test::addVenue<test::TableVenue<Kit>>();

/// A class, with a teacher who calls and steps back at random.
class ClassVenue : public test::Venue {
public:
    ClassVenue(test::House& house, std::uint64_t seed)
        : m_room(house.room), m_classroom(Chance(seed)), m_session(m_classroom, house.room) {}

    QString name() const override { return "class"; }
    Storable& model() override { return m_classroom; }
    Session& session() override { return m_session; }
    void setSight(Showing::Sight sight) override { m_session.setOnScreen(sight != Showing::Sight::Hidden); }

    std::size_t progress() const override {
        std::size_t all = 0;
        for (const Marks marks : m_classroom.round().marks)
            all = qHashMulti(all, marks);
        for (const Claim& claim : m_classroom.round().claims)
            all = qHashMulti(all, claim.card, claim.call);
        return all;
    }

    QString gather(Chance& chance) override {
        if (m_classroom.set() && chance.below(3) > 0) {
            m_classroom.newRound();
            m_session.askOver();
            return "new round";
        }
        Pool pool;
        for (int number = 1; number <= 10; ++number)
            pool.words.append(
                {QString("word %1").arg(number), chance.below(2) == 0 ? QString("clue %1").arg(number) : ""});
        m_classroom.load({"", pool, dealClassCards({{3}, 2}, pool.size(), chance), 1});
        return "new set";
    }

    QString hostActs(Chance& chance) override {
        if (!m_classroom.set())
            return "nothing to do";
        if (chance.below(4) == 0) {
            m_classroom.undo();
            return "step back";
        }
        m_classroom.callNext();
        return "call";
    }

    void check(Chance& chance) override {
        if (m_room.session() != &m_session)
            return;
        const Guest pupil = chance.pick(m_room.guests());
        test::demand(m_classroom.seatOf(pupil.id).has_value(), "A pupil has no card.");
        PhoneDisplay shown = m_session.displayFor(pupil);
        test::demand(!test::tapsOn(shown).isEmpty(), "A pupil has nothing to press.");

        const NumberedCard own = m_classroom.viewAt(*m_classroom.seatOf(pupil.id)).own;
        Round twin = m_classroom.round();
        std::span toCome(twin.order.begin() + twin.presentCall(), twin.order.end());
        chance.shuffle(toCome);
        twin.marks = {{own.number, twin.marks.value(own.number)}};
        shown.question = {};
        test::demand(shown == displayOfPupil(pupil, viewOf(*m_classroom.set(), twin, own)),
                     "What a pupil is shown depends on the calls to come, or on another's marks.");
        checkWinners();
    }

private:
    void checkWinners() const {
        const Round& round = m_classroom.round();
        QList<int> due;
        for (int call = 1; call <= round.called; ++call) {
            for (const Claim& claim : round.claims) {
                if (claim.call == call && winningCall(m_classroom.cardNumbered(claim.card), round.order.first(call), 1))
                    due << claim.card;
            }
        }
        // A claim on a call that has been taken back may still be right, and then comes after these.
        test::demand(m_classroom.winners().mid(0, due.size()) == due, "A true claim is lost, or out of order.");
    }

    Room& m_room;
    Classroom m_classroom;
    ClassSession m_session;
};

const bool addedClass = test::addVenue<ClassVenue>();

} // namespace
} // namespace madang::bingo
