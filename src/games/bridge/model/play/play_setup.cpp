#include "games/bridge/model/play/play_setup.h"

#include "core/json.h"
#include "games/bridge/model/cards/card_play.h"
#include "games/bridge/model/play/minibridge.h"

namespace madang::bridge {

namespace {

constexpr EnumNames<Mode, 5> modeNames{"minibridge", "duplicate", "explore", "bridge", "practice"};
constexpr EnumNames<Role, 3> roleNames{"declarer", "leader", "third"};
constexpr int largestTotal = 1'000'000'000;

/// Clockwise from the first player, by the place in a table as it is entered.
constexpr std::array stepsOfPlace{0, 2, 1, 3};

/// A file's auction may break the laws, or lead to another contract than the one that is played.
BoardRecord recordFor(const Board& board, Mode mode, const std::optional<Contract>& contract) {
    const BoardRecord& whole = board.record;
    BoardRecord record{.contract = contract};
    const bool bids = mode == Mode::Bridge || mode == Mode::Practice;
    if (mode == Mode::Minibridge)
        return record;
    if (readAuction(namesOf(whole.auction)) && (bids || contractOf(whole.auction, board.dealer) == contract))
        record.auction = whole.auction;
    if (contract == whole.contract) {
        record.play = mode == Mode::Explore ? whole.play : whole.play.mid(0, 1);
        record.tricks = mode == Mode::Explore ? whole.tricks : std::nullopt;
    }
    return record;
}

void seatPlayers(Setup& setup) {
    const auto isAtScreen = [](const Player& player) { return player.isPerson() && !player.isGuest(); };
    const auto place = static_cast<int>(std::ranges::find_if(setup.table, isAtScreen) - setup.table.begin()) % 4;
    Seat first = Seat::South;
    if (!sharesScreen(setup.table) && setup.declarer) {
        const Seat part = clockwise(*setup.declarer, std::array{0, 1, 3}.at(indexOf(setup.options.role)));
        first = clockwise(part, 4 - stepsOfPlace.at(place));
    } else if (!sharesScreen(setup.table)) {
        first = clockwise(Seat::South, 4 - stepsOfPlace.at(place));
    }
    setup.home = setup.options.mode == Mode::Explore ? *setup.declarer : clockwise(first, stepsOfPlace.at(place));
    setup.players = setup.table;
    for (int entered = 0; entered < setup.table.size(); ++entered)
        setup.players[indexOf(clockwise(first, stepsOfPlace.at(entered)))] = setup.table[entered];
}

} // namespace

PlayOptions PlayOptions::fromJson(const QJsonValue& value) {
    const PlayOptions read{json::named(value["mode"], modeNames), json::named(value["role"], roleNames),
                           json::named(value["level"], playedByNames), value["playsForPartner"].toBool(true),
                           practiceTopicNames.find(value["topic"].toString()).value_or(PracticeTopic::Openings)};
    json::require(read.level == PlayedBy::Easy || read.level == PlayedBy::Expert);
    return read;
}

QJsonObject PlayOptions::toJson() const {
    return {{"mode", modeNames[mode]},
            {"role", roleNames[role]},
            {"level", playedByNames[level]},
            {"playsForPartner", playsForPartner},
            {"topic", practiceTopicNames[topic]}};
}

Players soloTable(PlayedBy level) {
    return numbered({{PlayedBy::Person}, {level}, {level}, {level}});
}

Setup Setup::of(const Board& board, const PlayOptions& options, std::optional<Contract> contract,
                const Players& table) {
    Setup setup;
    setup.options = options;
    if (options.mode == Mode::Minibridge) {
        contract.reset();
        setup.declarer = minibridgeDeclarer(board.deal, board.dealer);
    } else if (options.bids()) {
        contract = board.record.contract;
    } else {
        contract = contract ? contract : usualContract(board);
        setup.declarer = contract->declarer;
    }
    setup.board = {board.number, board.dealer, board.vulnerability, board.deal};
    setup.board.record = recordFor(board, options.mode, contract);
    setup.table = options.takesGuests() && !table.isEmpty()
                      ? table
                      : soloTable(options.mode == Mode::Explore ? PlayedBy::Person : options.level);
    seatPlayers(setup);
    return setup;
}

Seat Setup::pilotFor(Seat declaring) const {
    const Seat dummy = partnerOf(declaring);
    return options.playsForPartner && !players[indexOf(declaring)].isPerson() && players[indexOf(dummy)].isPerson()
               ? dummy
               : declaring;
}

Run Setup::runSoFar() const {
    const bool counts = firstEnding && (firstEnding->contract || options.bids());
    return counts ? Run{run.deals + 1, run.score + firstEnding->score} : run;
}

QJsonObject Setup::toJson() const {
    return {{"board", bridge::toJson(board)},
            {"options", options.toJson()},
            {"table", madang::toJson(table)},
            {"seed", QString::number(seed)},
            {"opening", namesOf(opening)},
            {"placeInSet", source ? QJsonValue(source->place) : QJsonValue()},
            {"setName", source ? source->setName : QString()},
            {"dealsBefore", run.deals},
            {"scoreBefore", run.score},
            {"firstEnding", firstEnding ? QJsonValue(firstEnding->toJson()) : QJsonValue()},
            {"match", match ? QJsonValue(match->toJson()) : QJsonValue()}};
}

Setup Setup::fromJson(const QJsonValue& value) {
    const Board saved = boardFrom(value["board"]);
    const Players entered = value["table"].isArray() ? playersFrom(json::array(value["table"], 4, 4), 4) : Players();
    Setup setup = Setup::of(saved, PlayOptions::fromJson(value["options"]), {}, entered);
    setup.seed = json::text(value["seed"]).toULongLong();
    setup.opening = cardsFrom(value["opening"].toString());
    json::require(setup.opening.isEmpty() ||
                  (setup.options.mode == Mode::Duplicate &&
                   CardPlay(*setup.board.record.contract).allows(setup.opening, saved.deal)));
    if (value["placeInSet"].isDouble())
        setup.source = {json::integer(value["placeInSet"], 0, largestTotal), value["setName"].toString()};
    setup.run = {json::integer(value["dealsBefore"], 0, largestTotal),
                 json::integer(value["scoreBefore"], -largestTotal, largestTotal)};
    if (value["firstEnding"].isObject())
        setup.firstEnding = TableResult::fromJson(value["firstEnding"]);
    if (value["match"].isObject())
        setup.match = Match::fromJson(value["match"]);
    return setup;
}

} // namespace madang::bridge
