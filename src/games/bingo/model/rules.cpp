#include "games/bingo/model/rules.h"

namespace madang::bingo {
namespace {

int numberFrom(const QJsonValue& value) {
    return json::integer(value, 1, cellCount);
}

Card cardFrom(const QJsonValue& value) {
    const std::optional<Card> card = Card::of(json::listOf(json::array(value), numberFrom));
    json::require(card.has_value());
    return *card;
}

int seatsOf(const Setup& setup) {
    return static_cast<int>(setup.players.size());
}

} // namespace

std::optional<int> View::linesOf(int seat) const {
    return cards[seat] ? std::optional(fullLines(cards[seat]->marks(position.called))) : std::nullopt;
}

QList<int> winnersOf(const Setup& setup, Numbers called) {
    QList<int> finished;
    QList<int> people;
    for (int seat = 0; seat < seatsOf(setup); ++seat) {
        if (fullLines(setup.cards[seat].marks(called)) < setup.terms.target)
            continue;
        finished.append(seat);
        if (setup.players[seat].isPerson())
            people.append(seat);
    }
    return setup.terms.tieGoesToPeople && !people.isEmpty() ? people : finished;
}

std::optional<Position> Rules::after(const Setup& setup, const Position& position, Move move) {
    if (!isNumber(move.number) || position.called.contains(move.number) || actors(setup, position).isEmpty())
        return std::nullopt;
    return Position{position.called.with(move.number), (position.turn + 1) % seatsOf(setup)};
}

QList<int> Rules::actors(const Setup& setup, const Position& position) {
    return winnersOf(setup, position.called).isEmpty() ? QList{position.turn} : QList<int>();
}

Move Rules::moveFor(const Setup& setup, const Position& position, Choice choice, Chance&) {
    return {choice.number, setup.players[position.turn].playedBy};
}

View Rules::viewOf(const Setup& setup, const Position& position, Viewer viewer) {
    View view{setup.players, {}, setup.terms, position, winnersOf(setup, position.called)};
    for (int seat = 0; seat < seatsOf(setup); ++seat) {
        const bool inSight = !setup.terms.hidden || view.isOver() || viewer.sitsAt(seat);
        view.cards.append(inSight ? std::optional(setup.cards[seat]) : std::nullopt);
    }
    return view;
}

Event Rules::eventOf(const Setup& setup, const Position& before, Move move, const Position& after, Viewer viewer) {
    return {move.number, viewOf(setup, before, viewer), viewOf(setup, after, viewer)};
}

QJsonValue Rules::toJson(const Setup& setup) {
    return QJsonObject{
        {"players", madang::toJson(setup.players)},
        {"cards", json::arrayOf(setup.cards, [](const Card& card) { return json::arrayOf(card.numbers()); })},
        {"lines", setup.terms.target},
        {"first", setup.terms.first},
        {"tieGoesToPlayer", setup.terms.tieGoesToPeople},
        {"hidden", setup.terms.hidden}};
}

QJsonValue Rules::toJson(const Position& position) {
    QJsonArray called;
    for (int number = 1; number <= cellCount; ++number) {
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
    json::require(players.first().isPerson() && peopleAmong(players) == 1);
    return {players,
            json::listOf(json::array(value["cards"], seats, seats), cardFrom),
            {json::integer(value["lines"], 1, side), json::integer(value["first"], 0, seats - 1),
             json::boolean(value["tieGoesToPlayer"]), json::boolean(value["hidden"])}};
}

Position Rules::positionFrom(const Setup& setup, const QJsonValue& value) {
    Position position{{}, json::integer(value["turn"], 0, seatsOf(setup) - 1)};
    for (const int number : json::listOf(json::array(value["called"]), numberFrom))
        position.called = position.called.with(number);
    json::require(position.turn == (setup.terms.first + position.called.size()) % seatsOf(setup));
    return position;
}

} // namespace madang::bingo
