#include "games/bridge/model/play/play_rules.h"

#include "games/bridge/model/play/minibridge.h"
#include "games/bridge/model/play/scoring.h"

namespace madang::bridge {

namespace {

constexpr EnumNames<Mode, 3> modeNames{"minibridge", "duplicate", "explore"};
constexpr EnumNames<Role, 3> roleNames{"declarer", "leader", "third"};
constexpr int largestTotal = 1'000'000'000;

} // namespace

PlayOptions PlayOptions::fromJson(const QJsonValue& value) {
    const PlayOptions read{json::named(value["mode"], modeNames), json::named(value["role"], roleNames),
                           json::named(value["level"], playedByNames)};
    json::require(read.level == PlayedBy::Easy || read.level == PlayedBy::Expert);
    return read;
}

QJsonObject PlayOptions::toJson() const {
    return {{"mode", modeNames[mode]}, {"role", roleNames[role]}, {"level", playedByNames[level]}};
}

Setup Setup::of(const Board& board, const PlayOptions& options, std::optional<Contract> contract) {
    Setup setup;
    setup.board = {board.number, board.dealer, board.vulnerability, board.deal};
    setup.options = options;
    setup.declarer = minibridgeDeclarer(board.deal, board.dealer);
    if (options.mode != Mode::Minibridge) {
        contract = contract.value_or(usualContract(board));
        setup.board.record.contract = contract;
        setup.declarer = contract->declarer;
        if (options.mode == Mode::Explore && contract == board.record.contract)
            setup.board.record.play = board.record.play;
    }
    const int steps = options.mode == Mode::Explore ? 0 : std::array{0, 1, 3}.at(indexOf(options.role));
    setup.home = setup.declarer ? clockwise(*setup.declarer, steps) : Seat::South;

    // Numbered from the person's seat, so that each computer keeps its place on the screen from deal to deal.
    const PlayedBy others = options.mode == Mode::Explore ? PlayedBy::Person : options.level;
    const Players fromHome = numbered({{PlayedBy::Person}, {others}, {others}, {others}});
    for (const Seat seat : allSeats)
        setup.players << fromHome[(4 + indexOf(seat) - indexOf(setup.home)) % 4];
    return setup;
}

int View::declarersTricks() const {
    const CardPlay& play = sight.play;
    return play.declarersTricks() + (claimed && !play.defends(play.turn()) ? play.tricksLeft() : 0);
}

int View::defendersTricks() const {
    return claimed ? handSize - declarersTricks() : sight.play.defendersTricks();
}

int View::homeScore() const {
    if (!contract || !isOver())
        return 0;
    const int score = mode == Mode::Minibridge
                          ? minibridgeScore(*contract, declarersTricks())
                          : duplicateScore(*contract, declarersTricks(), isVulnerable(*declarer, vulnerability));
    return homeDeclares() ? score : -score;
}

QList<int> Rules::actors(const Setup& setup, const Position& position) {
    if (!setup.declarer || position.claimed || position.play.isOver())
        return {};
    return {indexOf(position.contract ? position.play.chooser() : *setup.declarer)};
}

Position Rules::start(const Setup& setup) {
    const std::optional<Contract>& contract = setup.board.record.contract;
    return {contract, contract ? CardPlay(*contract) : CardPlay()};
}

std::optional<Position> Rules::after(const Setup& setup, const Position& position, const Move& move) {
    if (actors(setup, position).isEmpty() || position.contract.has_value() == std::holds_alternative<Contract>(move))
        return std::nullopt;
    if (const auto* contract = std::get_if<Contract>(&move)) {
        if (!minibridgeContracts(*setup.declarer).contains(*contract))
            return std::nullopt;
        return Position{*contract, CardPlay(*contract)};
    }
    Position next = position;
    if (const auto* card = std::get_if<Card>(&move)) {
        const bool isLegal = next.play.addLegal({*card}, setup.board.deal);
        return isLegal ? std::optional(next) : std::nullopt;
    }
    next.claimed = true;
    return next;
}

View Rules::viewOf(const Setup& setup, const Position& position, Viewer viewer) {
    const Board& board = setup.board;
    const Mode mode = setup.options.mode;
    View view{board.number,    board.vulnerability, mode, setup.home, setup.declarer, position.contract,
              {position.play}, position.claimed};
    if (mode == Mode::Minibridge)
        view.sight.points = pointsOf(board.deal);
    const bool dummyIsDown = mode == Mode::Minibridge || position.play.count() > 0;
    for (const Seat seat : allSeats) {
        if (mode == Mode::Explore || view.isOver() || viewer.sitsAt(indexOf(seat)) ||
            (dummyIsDown && view.isDummy(seat)))
            view.sight.hands[seat] = board.deal[seat];
    }
    return view;
}

Event Rules::eventOf(const Setup& setup, const Position& before, const Move& move, const Position& next,
                     Viewer viewer) {
    const Seat seat =
        std::holds_alternative<Card>(move) ? before.play.turn() : allSeats.at(actors(setup, before).first());
    return {seat, move, viewOf(setup, before, viewer), viewOf(setup, next, viewer)};
}

QJsonObject Rules::toJson(const Setup& setup) {
    return {{"board", bridge::toJson(setup.board)},
            {"options", setup.options.toJson()},
            {"seed", QString::number(setup.seed)},
            {"placeInSet", setup.placeInSet ? QJsonValue(*setup.placeInSet) : QJsonValue()},
            {"dealsBefore", setup.run.deals},
            {"scoreBefore", setup.run.score}};
}

Setup Rules::setupFrom(const QJsonValue& value) {
    const Board board = boardFrom(value["board"]);
    Setup setup = Setup::of(board, PlayOptions::fromJson(value["options"]));
    setup.seed = json::text(value["seed"]).toULongLong();
    if (value["placeInSet"].isDouble())
        setup.placeInSet = json::integer(value["placeInSet"], 0, largestTotal);
    setup.run = {json::integer(value["dealsBefore"], 0, largestTotal),
                 json::integer(value["scoreBefore"], -largestTotal, largestTotal)};
    return setup;
}

QJsonObject Rules::toJson(const Position& position) {
    return {{"contract", position.contract ? QJsonValue(position.contract->toJson()) : QJsonValue()},
            {"cards", namesOf(cardsOf(position.play.all()))},
            {"claimed", position.claimed}};
}

Position Rules::positionFrom(const Setup& setup, const QJsonValue& value) {
    Position position = start(setup);
    const auto make = [&](const Move& move) {
        const std::optional<Position> next = after(setup, position, move);
        json::require(next.has_value());
        position = *next;
    };
    if (!position.contract && value["contract"].isArray())
        make(Contract::fromJson(value["contract"]));
    for (const Card card : cardsFrom(value["cards"]))
        make(card);
    if (json::boolean(value["claimed"]))
        make(Claim());
    return position;
}

QJsonValue Rules::toJson(const Move& move) {
    if (const auto* contract = std::get_if<Contract>(&move))
        return contract->toJson();
    return std::holds_alternative<Card>(move) ? std::get<Card>(move).name() : QString("claim");
}

Rules::Move Rules::moveFrom(const QJsonValue& value) {
    if (value.isArray())
        return Contract::fromJson(value);
    if (const std::optional<Card> card = Card::named(json::text(value)))
        return *card;
    json::require(value == "claim");
    return Claim();
}

} // namespace madang::bridge
