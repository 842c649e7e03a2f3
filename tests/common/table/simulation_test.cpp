#include "support/suite.h"
#include "support/taps.h"
#include "support/venue.h"

#include <QCoreApplication>
#include <QThreadPool>

using namespace madang;
using namespace madang::test;

namespace {

constexpr int stepsInARun = 1000;
constexpr int mostSimulatedGuests = 6;

/// An evening of random steps with every seated game and a class, with no widget, socket or timer.
class Simulation {
public:
    explicit Simulation(std::uint64_t seed) : m_chance(seed) { launch({}); }

    const QStringList& steps() const { return m_steps; }

    /// Throws Broken.
    void step() {
        const Session* before = room().session();
        const QList<const Session*> starting = m_starting;
        const int roll = m_chance.below(1000);
        m_steps << "…";
        m_steps.last() = roll < 15    ? gather()
                         : roll < 17  ? restart()
                         : roll < 35  ? lookElsewhere()
                         : roll < 95  ? comeOrGo()
                         : roll < 260 ? front().name() + ": " + front().hostActs(m_chance)
                         : roll < 560 ? tap()
                                      : letTimePass();
        // The odds of a race are worked out on a thread, and their arrival must not depend on its speed.
        QThreadPool::globalInstance()->waitForDone();
        QCoreApplication::sendPostedEvents();
        demand(roll < 17 || !before || room().session() == before || starting.contains(room().session()) ||
                   room().guests().isEmpty(),
               "The phones have moved, though the host neither started a game nor asked them over.");
        for (const std::unique_ptr<Venue>& venue : m_venues)
            venue->check(m_chance);
    }

private:
    struct SentTap {
        GuestId guest = {};
        Question question = {};
        Tap tap = {};
    };

    Room& room() const { return m_house->room; }
    Venue& front() const { return *m_venues[m_front]; }

    std::size_t progress() const {
        std::size_t all = 0;
        for (const std::unique_ptr<Venue>& venue : m_venues)
            all = qHashMulti(all, venue->progress());
        return all;
    }

    void launch(const QList<QJsonObject>& saves) {
        m_venues.clear();
        m_house = std::make_unique<House>();
        m_lastTap.reset();
        m_starting.clear();
        for (const VenueMaker make : std::as_const(venueMakers()))
            m_venues.push_back(make(*m_house, m_chance.bits()));
        for (int index = 0; index < saves.size(); ++index)
            m_venues[index]->model().prepareRestore(saves[index])();
        front().setSight(Showing::Sight::Clear);
    }

    QString gather() {
        m_starting << &front().session();
        return front().name() + ": " + front().gather(m_chance);
    }

    QString restart() {
        QList<QJsonObject> saves;
        std::optional<std::size_t> home;
        for (std::size_t index = 0; index < m_venues.size(); ++index) {
            saves << m_venues[index]->model().snapshot()();
            home = room().session() == &m_venues[index]->session() ? index : home;
        }
        QList<Guest> returning = room().guests();
        for (Guest& guest : returning)
            guest.isAway = true;
        launch(saves);
        if (m_chance.below(4) == 0)
            return "restart, and forget the guests";
        room().open(returning);
        if (home)
            m_venues[*home]->session().askOver();
        return "restart, and invite again";
    }

    QString lookElsewhere() {
        const int roll = m_chance.below(3);
        if (roll == 0) {
            front().setSight(Showing::Sight::BehindDialog);
            return "open a dialog";
        }
        front().setSight(Showing::Sight::Hidden);
        m_front = roll == 1 ? m_chance.below(static_cast<int>(m_venues.size())) : m_front;
        front().setSight(Showing::Sight::Clear);
        return "look at " + front().name();
    }

    QString comeOrGo() {
        const int roll = m_chance.below(40);
        if (!room().isOpen())
            room().open({});
        if (room().guests().isEmpty() || (roll < 8 && room().guests().size() < mostSimulatedGuests)) {
            ++m_guestsSoFar;
            // Few faces, so that wishes clash.
            room().add({static_cast<GuestId>(m_guestsSoFar), QString("Guest %1").arg(m_guestsSoFar),
                        static_cast<Character>(m_chance.below(3))});
            return room().guests().last().name + " joins";
        }
        const Guest guest = m_chance.pick(room().guests());
        if (roll == 8 && m_chance.below(4) == 0) {
            room().close();
            return "stop inviting";
        }
        if (roll == 11) {
            room().setHostPart(HostPart{m_chance.below(2) == 0, "Host"});
            return room().hostPart()->plays ? "the host plays too" : "the host does not play";
        }
        if (roll == 9 || roll == 10) {
            room().remove(guest.id);
            return "remove " + guest.name;
        }
        room().setAway(guest.id, roll >= 28);
        return guest.name + (roll >= 28 ? " drops out" : " is back");
    }

    QString tap() {
        if (m_lastTap && hasClosed(*m_lastTap) && m_chance.below(10) == 0)
            return tapAgain(*m_lastTap);
        QList<Guest> guests = room().guests();
        m_chance.shuffle(guests);
        for (const Guest& guest : std::as_const(guests)) {
            const PhoneDisplay display = guest.isAway ? PhoneDisplay() : room().displayFor(guest, Language::English);
            const QList<Tap> taps = tapsOn(display);
            if (taps.isEmpty())
                continue;
            m_lastTap = SentTap{guest.id, display.question, m_chance.below(3) == 0 ? taps.last() : m_chance.pick(taps)};
            const std::size_t before = progress();
            const bool taken = room().tap(guest.id, display.question, m_lastTap->tap);
            demand(taken && progress() != before, "A tap that a phone offers does nothing.");
            return guest.name + " taps" + (m_chance.below(8) == 0 ? ", and " + tapAgain(*m_lastTap) : "");
        }
        return "no phone is asked";
    }

    bool hasClosed(const SentTap& sent) const {
        const Guest* guest = room().find(sent.guest);
        return !guest || room().displayFor(*guest, Language::English).question != sent.question;
    }

    QString tapAgain(const SentTap& sent) {
        const std::size_t before = progress();
        room().tap(sent.guest, sent.question, sent.tap);
        demand(progress() == before, "A stale or doubled tap has made a move.");
        return "the same tap comes again";
    }

    QString letTimePass() {
        QList<std::pair<Venue*, std::size_t>> due;
        for (const std::unique_ptr<Venue>& venue : m_venues) {
            if (venue->expectsComputer())
                due.append({venue.get(), venue->progress()});
        }
        m_house->clock.tick();
        for (const auto& [venue, before] : std::as_const(due))
            demand(venue->progress() != before, "A computer whose turn it is does not move.");
        for (const std::unique_ptr<Venue>& venue : m_venues)
            venue->proceed(m_chance);
        m_starting.clear();
        return "time passes";
    }

    Chance m_chance;
    std::unique_ptr<House> m_house;
    std::vector<std::unique_ptr<Venue>> m_venues;
    std::size_t m_front = 0;
    QList<const Session*> m_starting; ///< whose new game may be waiting for its first roll to reach the disk
    int m_guestsSoFar = 0;
    std::optional<SentTap> m_lastTap;
    QStringList m_steps;
};

} // namespace

/// MADANG_SIMULATION_STEPS and MADANG_SIMULATION_SEED ask for a longer or another run.
class SimulationTest : public QObject {
    Q_OBJECT

private slots:
    void noStepBreaksATable() {
        if (venueMakers().isEmpty())
            QSKIP("No game in this build takes guests");
        const int asked = qEnvironmentVariableIntValue("MADANG_SIMULATION_STEPS");
        const int firstSeed = qEnvironmentVariableIntValue("MADANG_SIMULATION_SEED");
        for (int run = 0; run * stepsInARun < (asked > 0 ? asked : 100'000); ++run) {
            Simulation simulation(firstSeed + run);
            try {
                while (simulation.steps().size() < stepsInARun)
                    simulation.step();
            } catch (const Broken& broken) {
                std::printf("%s\n", qPrintable(simulation.steps().join('\n')));
                QFAIL(qPrintable(QString("Seed %1, step %2: %3")
                                     .arg(firstSeed + run)
                                     .arg(simulation.steps().size())
                                     .arg(broken.what())));
            }
        }
    }
};

MADANG_SUITE(SimulationTest)
#include "simulation_test.moc"
