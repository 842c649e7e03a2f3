#include "games/bingo/model/rules.h"

namespace madang::bingo {
namespace {

int numberFrom(const QJsonValue& value) {
    return json::integer(value, 1, mostEntries);
}

int seatsOf(const Setup& setup) {
    return static_cast<int>(setup.players.size());
}

} // namespace

bool expertIsExact(const Players& players, Grid grid, const Pool& pool) {
    return players.size() == 2 && pool.size() == grid.cellCount();
}

QList<int> View::scores() const {
    QList<int> all(players.size());
    for (const int seat : winners)
        all[seat] = 1;
    return all;
}

QList<int> Event::seatsWithNewLines() const {
    QList<int> seats;
    for (int seat = 0; seat < after.players.size(); ++seat) {
        // A count that was secret until the end is news only if it wins.
        if (before.linesOf(seat) ? after.linesOf(seat) > before.linesOf(seat) : after.winners.contains(seat))
            seats.append(seat);
    }
    return seats;
}

QList<int> winnersOf(const Setup& setup, const Called& called) {
    QList<int> finished;
    QList<int> people;
    for (int seat = 0; seat < seatsOf(setup); ++seat) {
        if (setup.cards[seat].linesAfter(called) < setup.terms.target)
            continue;
        finished.append(seat);
        if (setup.players[seat].isPerson())
            people.append(seat);
    }
    return setup.terms.tieGoesToPeople && !people.isEmpty() ? people : finished;
}

std::optional<Position> Rules::after(const Setup& setup, const Position& position, Move move) {
    if (!setup.cards[position.turn].cellOf(move.number) || position.called.contains(move.number) ||
        actors(setup, position).isEmpty())
        return std::nullopt;
    return Position{position.called.with(move.number), (position.turn + 1) % seatsOf(setup)};
}

QList<int> Rules::actors(const Setup& setup, const Position& position) {
    return winnersOf(setup, position.called).isEmpty() ? QList{position.turn} : QList<int>();
}

Move Rules::moveFor(const Setup& setup, const Position&, int seat, Choice choice, Chance&) {
    return {choice.number, setup.players[seat].playedBy};
}

View Rules::viewOf(const Setup& setup, const Position& position, Viewer viewer) {
    View view{setup.players, {}, setup.terms, position, winnersOf(setup, position.called), setup.cards.first().grid(),
              setup.pool,    {}};
    for (int seat = 0; seat < seatsOf(setup); ++seat) {
        const bool inSight = !setup.terms.hidden || view.isOver() || viewer.sitsAt(seat);
        view.cards.append(inSight ? std::optional(setup.cards[seat]) : std::nullopt);
        view.lines.append(inSight || setup.terms.countsAloud
                              ? std::optional(setup.cards[seat].linesAfter(position.called))
                              : std::nullopt);
    }
    return view;
}

Event Rules::eventOf(const Setup& setup, const Position& before, Move move, const Position& after, Viewer viewer) {
    return {move.number, viewOf(setup, before, viewer), viewOf(setup, after, viewer)};
}

QJsonValue Rules::toJson(const Setup& setup) {
    return QJsonObject{{"players", madang::toJson(setup.players)},
                       {"cards", json::arrayOf(setup.cards, bingo::toJson)},
                       {"pool", setup.pool.toJson()},
                       {"countsAloud", setup.terms.countsAloud},
                       {"lines", setup.terms.target},
                       {"first", setup.terms.first},
                       {"tieGoesToPlayer", setup.terms.tieGoesToPeople},
                       {"hidden", setup.terms.hidden}};
}

QJsonValue Rules::toJson(const Position& position) {
    QJsonArray called;
    for (int number = 1; number <= mostEntries; ++number) {
        if (position.called.contains(number))
            called.append(number);
    }
    return QJsonObject{{"called", called}, {"turn", position.turn}};
}

QJsonValue Rules::toJson(Move move) {
    return move.playedBy == PlayedBy::Person ? QJsonValue(move.number)
                                             : QJsonArray{move.number, playedByNames[move.playedBy]};
}

Move Rules::moveFrom(const QJsonValue& value) {
    return value.isArray() ? Move{numberFrom(value[0]), json::named(value[1], playedByNames)} : Move{numberFrom(value)};
}

Setup Rules::setupFrom(const QJsonValue& value) {
    const Players players = playersFrom(value["players"], mostSeats);
    const int seats = static_cast<int>(players.size());
    const Pool pool = Pool::fromJson(value["pool"]);
    const QList<Card> cards = json::listOf(json::array(value["cards"], seats, seats),
                                           [&](const QJsonValue& card) { return cardFrom(card, pool); });
    const Grid grid = cards.first().grid();
    json::require(
        std::ranges::all_of(cards, [=](const Card& card) { return card.grid() == grid && !card.hasFreeCentre(); }));
    const Terms terms{json::integer(value["lines"], 1, grid.side), json::integer(value["first"], 0, seats - 1),
                      json::boolean(value["tieGoesToPlayer"]), json::boolean(value["hidden"]),
                      value["countsAloud"].toBool(true)};

    return {players, cards, terms, pool};
}

Position Rules::positionFrom(const Setup& setup, const QJsonValue& value) {
    Position position{{}, json::integer(value["turn"], 0, seatsOf(setup) - 1)};
    for (const int number : json::listOf(json::array(value["called"]), numberFrom)) {
        json::require(number <= setup.pool.size());
        position.called = position.called.with(number);
    }
    json::require(position.turn == (setup.terms.first + position.called.size()) % seatsOf(setup));
    return position;
}

} // namespace madang::bingo
