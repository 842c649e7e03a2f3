#include "games/bridge/cli/play_commands.h"

#include "games/bridge/model/analysis/analyst.h"
#include "games/bridge/model/dealing/conditions.h"
#include "games/bridge/model/play/expert_player.h"

namespace madang::bridge {

using namespace cli;

namespace {

Contract contractIn(const QString& text) {
    const QString words = text.simplified();
    const std::optional<Seat> declarer = seatNames.find(words.section(' ', -1).toUpper());
    const std::optional<Contract> contract =
        declarer ? Contract::named(words.section(' ', 0, -2), *declarer) : std::nullopt;
    if (!contract)
        refuse("'" + words + "' is not a contract and its declarer, such as 4S N.");
    return *contract;
}

BySeat<std::optional<Hand>> handsIn(const QString& text) {
    const std::optional<Seat> first = seatNames.find(text.section(':', 0, 0).trimmed().toUpper());
    const QStringList written = text.section(':', 1).simplified().split(' ');
    if (!first || written.size() != 4)
        refuse("The deal must be a seat, a colon and four hands, as in PBN.");
    BySeat<std::optional<Hand>> hands{};
    Hand dealt;
    for (int steps = 0; steps < 4; ++steps) {
        if (written[steps] == "-")
            continue;
        const Seat seat = clockwise(*first, steps);
        const CardsRead read = readCards(written[steps]);
        if (!read.wellFormed)
            refuse("'" + written[steps] + "' is not a hand.");
        if (const Hand twice = read.repeated | (read.cards & dealt); twice != Hand())
            refuse(nameOfCard(twice) + " is in the deal twice.");
        if (read.cards.size() != handSize)
            refuse(QString("%1 has %2 cards, not 13.").arg(nameOf(seat)).arg(read.cards.size()));
        hands[seat] = read.cards;
        dealt |= read.cards;
    }
    return hands;
}

void addCard(Sight& sight, const QString& name) {
    const std::optional<Card> card = Card::named(name);
    if (!card)
        refuse("'" + name + "' is not a card, such as HK.");
    if (card->isIn(sight.play.gone()))
        refuse(card->name() + " is played twice.");
    const Seat turn = sight.play.turn();
    const auto holdsIt = [&](const std::optional<Hand>& hand) { return hand && card->isIn(*hand); };
    if (sight.hands[turn] ? !holdsIt(sight.hands[turn]) : std::ranges::any_of(sight.hands, holdsIt))
        refuse(QString("It is %1's turn, and that hand does not hold %2.").arg(nameOf(turn), card->name()));
    if (sight.hands[turn] && !card->isIn(sight.legalCards()))
        refuse(QString("%1 must follow suit, and cannot play %2.").arg(nameOf(turn), card->name()));
    sight.play.add(*card);
}

Sight sightIn(const QString& line) {
    const QStringList parts = line.split('|');
    if (parts.size() < 2 || parts.size() > 3)
        refuse("A line is CONTRACT DECLARER | DEAL | CARDS.");
    Sight sight{CardPlay(contractIn(parts[0])), handsIn(parts[1])};
    for (const QString& name : parts.value(2).simplified().split(' ', Qt::SkipEmptyParts))
        addCard(sight, name);
    if (sight.play.isOver())
        refuse("All 52 cards have been played.");
    return sight;
}

void requireInSight(const Sight& sight, Seat seat, const QString& why) {
    if (!sight.hands[seat])
        refuse(QString("%1's hand is missing: %2.").arg(nameOf(seat), why));
}

/// A hidden hand's cards are legal if some deal makes them so.
Deal someDealFitting(const Sight& sight) {
    Chance any(0);
    const QList<Deal> deals = dealsFitting(sight, 1, any);
    const CardPlay again(Contract{1, sight.play.trumps(), sight.play.declarer()});
    if (deals.isEmpty() || !again.allows(cardsOf(sight.play.all()), deals.first()))
        refuse("A hidden hand has not followed suit when it could.");
    return deals.first();
}

void solve(CardSolver& solver, const QList<CardProblem>& problems) {
    if (!solver.isAvailable())
        throw Failure{Exit::Unfinished, describeMissingDds()};
    solver.solve(problems);
    if (std::ranges::any_of(problems, [&](const CardProblem& each) { return solver.valuesOf(each).isEmpty(); }))
        throw Failure{Exit::Unfinished, describe(Analyst::Failure::Crashed)};
}

} // namespace

Exit runTricks(Arguments& arguments) {
    arguments.expect({});
    CardSolver solver;
    return answerEachLine([&](const QString& line) {
        const Sight sight = sightIn(line);
        if (std::ranges::count(sight.hands, std::optional<Hand>()) > 1)
            refuse("This needs the whole deal. Only one hand can be left out.");
        const CardProblem problem(someDealFitting(sight), sight.play);
        solve(solver, {problem});
        return textOf(solver.valuesOf(problem));
    });
}

Exit runAdvise(Arguments& arguments) {
    arguments.expect({{"seed", "Tries the same deals again.", "number"}});
    const std::uint64_t seed = arguments.seed().value_or(Chance::freshSeed());
    CardSolver solver;
    return answerEachLine([&](const QString& line) {
        const Sight sight = sightIn(line);
        requireInSight(sight, sight.play.chooser(), "that is the player who chooses the card");
        if (sight.play.count() > 0)
            requireInSight(sight, sight.play.dummy(), "that is dummy, which everyone sees after the lead");
        someDealFitting(sight);
        const ExpertTrial trial(sight, seed);
        solve(solver, trial.problems());
        return trial.bestCard(solver).name();
    });
}

} // namespace madang::bridge
