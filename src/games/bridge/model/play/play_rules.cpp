#include "games/bridge/model/play/play_rules.h"

#include "games/bridge/model/play/minibridge.h"

namespace madang::bridge {

namespace {

bool isBidding(const Setup& setup, const Position& position) {
    if (setup.options.mode == Mode::Practice)
        return position.calls.size() == setup.board.record.auction.size();
    return setup.options.mode == Mode::Bridge && !isFinished(position.calls);
}

std::optional<Seat> declarerOf(const Setup& setup, const Position& position) {
    return position.contract ? position.contract->declarer : setup.declarer;
}

std::optional<Seat> actorOf(const Setup& setup, const Position& position) {
    if (isBidding(setup, position))
        return clockwise(setup.board.dealer, static_cast<int>(position.calls.size()));
    const std::optional<Seat> declarer = declarerOf(setup, position);
    if (!declarer || position.claimed || position.play.isOver())
        return std::nullopt;
    return position.contract && position.play.defends(position.play.turn()) ? position.play.turn()
                                                                            : setup.pilotFor(*declarer);
}

Position withContract(Position position, const std::optional<Contract>& contract) {
    position.contract = contract;
    position.play = contract ? CardPlay(*contract) : CardPlay();
    return position;
}

std::optional<Position> afterCall(const Setup& setup, Position position, const Call& call) {
    if (!isBidding(setup, position) || !isLegal(position.calls, call))
        return std::nullopt;
    position.calls << call.bare();
    return withContract(position, setup.options.mode == Mode::Bridge ? contractOf(position.calls, setup.board.dealer)
                                                                     : std::nullopt);
}

} // namespace

ScoreParts View::declarersScore() const {
    if (!contract || !isOver())
        return {};
    return mode == Mode::Minibridge
               ? minibridgeParts(*contract, declarersTricks())
               : duplicateParts(*contract, declarersTricks(), isVulnerable(*declarer, vulnerability));
}

QList<int> Rules::actors(const Setup& setup, const Position& position) {
    const std::optional<Seat> actor = actorOf(setup, position);
    return actor ? QList{indexOf(*actor)} : QList<int>();
}

Position Rules::start(const Setup& setup) {
    const BoardRecord& record = setup.board.record;
    Position position = withContract({}, setup.options.bids() ? std::nullopt : record.contract);
    if (setup.options.mode != Mode::Bridge)
        position.calls = record.auction;
    for (const Card card : setup.opening)
        position.play.add(card);
    return position;
}

std::optional<Position> Rules::after(const Setup& setup, const Position& position, const Move& move) {
    if (const auto* call = std::get_if<Call>(&move))
        return afterCall(setup, position, *call);
    if (!actorOf(setup, position) || isBidding(setup, position) ||
        position.contract.has_value() == std::holds_alternative<Contract>(move))
        return std::nullopt;
    if (const auto* contract = std::get_if<Contract>(&move))
        return minibridgeContracts(*setup.declarer).contains(*contract)
                   ? std::optional(withContract(position, *contract))
                   : std::nullopt;
    Position next = position;
    CardPlay& play = next.play;
    if (const auto* card = std::get_if<Card>(&move)) {
        const bool isAllowed = play.addLegal({*card}, setup.board.deal);
        return isAllowed ? std::optional(next) : std::nullopt;
    }
    const int tricks = std::min(std::get<Claim>(move).tricks(), play.tricksLeft());
    next.claimed = play.declarersTricks() + (play.defends(play.turn()) ? play.tricksLeft() - tricks : tricks);
    return next;
}

View Rules::viewOf(const Setup& setup, const Position& position, Viewer viewer) {
    const Board& board = setup.board;
    const Mode mode = setup.options.mode;
    View view{board.number,
              board.vulnerability,
              mode,
              setup.home,
              setup.scoredSeat(),
              actorOf(setup, position),
              isBidding(setup, position),
              declarerOf(setup, position),
              position.contract,
              {position.play},
              position.claimed};
    if (mode == Mode::Minibridge)
        view.sight.points = pointsOf(board.deal);
    if (setup.options.bids() || !position.calls.isEmpty())
        view.sight.auction = {board.dealer, board.vulnerability, position.calls};
    const bool dummyIsDown = mode == Mode::Minibridge || position.play.count() > 0;
    for (const Seat seat : allSeats) {
        const bool isPiloted = seat == view.declarer && viewer.sitsAt(indexOf(setup.pilotFor(seat)));
        if (mode == Mode::Explore || view.isOver() || viewer.sitsAt(indexOf(seat)) ||
            (dummyIsDown && (view.isDummy(seat) || isPiloted)))
            view.sight.hands[seat] = board.deal[seat];
    }
    return view;
}

View Rules::actorsView(const Setup& setup, const Position& position) {
    return viewOf(setup, position, Viewer::at(indexOf(*actorOf(setup, position))));
}

Event Rules::eventOf(const Setup& setup, const Position& before, const Move& move, const Position& next,
                     Viewer viewer) {
    const Seat seat = std::holds_alternative<Card>(move) ? before.play.turn() : *actorOf(setup, before);
    return {seat, move, viewOf(setup, before, viewer), viewOf(setup, next, viewer)};
}

QJsonObject Rules::toJson(const Position& position) {
    return {{"contract", position.contract ? QJsonValue(position.contract->toJson()) : QJsonValue()},
            {"calls", namesOf(position.calls)},
            {"cards", namesOf(cardsOf(position.play.all()))},
            {"claimed", position.claimed ? QJsonValue(*position.claimed) : QJsonValue(false)}};
}

Position Rules::positionFrom(const Setup& setup, const QJsonValue& value) {
    Position position = start(setup);
    const auto make = [&](const Move& move) {
        const std::optional<Position> next = after(setup, position, move);
        json::require(next.has_value());
        position = *next;
    };
    for (const Call& call : auctionFrom(value["calls"].toString()).mid(position.calls.size()))
        make(call);
    if (!position.contract && value["contract"].isArray())
        make(Contract::fromJson(value["contract"]));
    for (const Card card : cardsFrom(value["cards"]).mid(position.play.count()))
        make(card);
    // In version 2 a claim was always for all the rest, and was only true or false.
    if (value["claimed"] != false)
        make(Claim::agreed(handSize));
    if (!value["claimed"].isBool())
        position.claimed = json::integer(value["claimed"], position.play.declarersTricks(),
                                         handSize - position.play.defendersTricks());
    return position;
}

QJsonValue Rules::toJson(const Move& move) {
    if (const auto* contract = std::get_if<Contract>(&move))
        return contract->toJson();
    if (const auto* call = std::get_if<Call>(&move))
        return QJsonObject{{"call", call->name()}};
    if (const auto* claim = std::get_if<Claim>(&move))
        return QJsonObject{{"claim", claim->tricks()}};
    return std::get<Card>(move).name();
}

Rules::Move Rules::moveFrom(const QJsonValue& value) {
    if (value.isArray())
        return Contract::fromJson(value);
    if (const std::optional<Call> call = Call::named(value["call"].toString()))
        return *call;
    if (const std::optional<Card> card = Card::named(value.toString()))
        return *card;
    return Claim::agreed(value == "claim" ? handSize : json::integer(value["claim"], 0, handSize));
}

} // namespace madang::bridge
