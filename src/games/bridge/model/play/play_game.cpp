#include "games/bridge/model/play/play_game.h"

#include "games/bridge/model/play/easy_player.h"
#include "games/bridge/model/play/plain_choice.h"

namespace madang::bridge {

namespace {

/// How many of the person's cards the next computer prepares an answer to.
constexpr int cardsPondered = 4;

/// Stands in until a board is played. Each hand has one suit, so nobody declares and nothing happens.
Setup noGame() {
    Board board;
    for (const Seat seat : allSeats)
        board.deal[seat] = Hand::of(allSuits.at(indexOf(seat)), wholeSuit);
    return Setup::of(board, {});
}

} // namespace

PlayGame::PlayGame(const Chance& source, const QString& solver, QObject* parent)
    : GameModel(noGame(), source, parent), m_thinker(solver), m_reviewer(solver), m_otherTable(solver) {
    m_sinceQuestion.start();
    connect(&m_thinker, &CardThinker::thought, this, &PlayGame::thought);
    connect(&m_thinker, &CardThinker::thought, this, &TurnModel::computerReady);
    connect(&m_reviewer, &Reviewer::reviewed, this, &PlayGame::thought);
    connect(&m_otherTable, &OtherTable::finished, this, [this](int number, const TableResult& theirs) {
        liveGame().setup.match->boards[number - 1].theirs = theirs;
        followMatch();
        emit changed();
        emit thought();
    });
    connect(this, &TurnModel::played, this, &PlayGame::startThinking);
    connect(this, &Model::switched, this, &PlayGame::startThinking);
    connect(this, &Model::rewound, this, &PlayGame::startThinking);
}

Viewer PlayGame::homeViewer() const {
    return sharesScreen(players()) || peopleAmong(players()) == 0 ? Viewer::room()
                                                                  : Viewer::at(indexOf(game().setup.home));
}

void PlayGame::setTeaches(bool on) {
    m_teaches = on;
    emit changed();
}

void PlayGame::setCoaches(bool on) {
    m_coaches = on;
    emit changed();
}

SeatLimits PlayGame::seatLimits() const {
    constexpr int seats = allSeats.size();
    return {seats, hasSolver() ? QList{PlayedBy::Easy, PlayedBy::Expert} : QList{PlayedBy::Easy}, options().level,
            seats};
}

Board PlayGame::freshBoard(int number, const PlayOptions& chosen) {
    if (chosen.mode == Mode::Practice)
        return practiceBoard(chosen.topic, number, chance());
    return Board::numbered(number, dealsFitting({}, 1, chance()).first());
}

Setup PlayGame::setupOf(const Board& board, const PlayOptions& chosen, std::optional<Contract> contract) {
    // Another level is for all the computers. Otherwise each keeps the one that it was seated with.
    for (Player& player : m_table)
        player.playedBy = player.isPerson() || chosen.level == options().level ? player.playedBy : chosen.level;
    Setup setup = Setup::of(board, chosen, contract, m_table);
    setup.seed = chance().bits();
    return setup;
}

void PlayGame::play(const Board& board, const std::optional<BoardSource>& from, const PlayOptions& chosen,
                    std::optional<Contract> contract) {
    Setup setup = setupOf(board, chosen, contract);
    setup.source = from;
    const Setup& present = game().setup;
    if (actors().isEmpty() || setup.board != present.board || chosen != options() || setup.table != present.table)
        return start(setup);
    setOpen(true);
}

void PlayGame::playFresh(const PlayOptions& chosen) {
    start(setupOf(freshBoard(1, chosen), chosen));
}

void PlayGame::playMatch(int length, PlayOptions chosen) {
    chosen.mode = Mode::Bridge;
    Setup setup = setupOf(freshBoard(1, chosen), chosen);
    setup.match = {setup.seed, length, {{setup.board}}};
    start(setup);
}

std::optional<int> PlayGame::placeInSet() const {
    const QList<Board> set = m_set();
    if (!source() || (source()->place < set.size() && set[source()->place].deal == board().deal))
        return source() ? std::optional(source()->place) : std::nullopt;
    // The set has been edited since.
    const auto found = std::ranges::find(set, board().deal, &Board::deal);
    return found == set.end() ? std::nullopt : std::optional(static_cast<int>(found - set.begin()));
}

void PlayGame::playAgain(const Players& table) {
    m_table = table;
    const Setup last = game().setup;
    if (!m_begun)
        return playFresh(options());
    if (last.match && last.match->isOnLastBoard() && last.firstEnding)
        return playMatch(last.match->length, options());
    const QList<Board> set = m_set();
    const int place = placeInSet().value_or(static_cast<int>(set.size())) + 1;
    // A board of a match that is left unfinished is dealt anew.
    const bool repeats = last.match && !last.firstEnding;
    const int number = repeats ? last.board.number : last.board.number % highestNumber + 1;
    Setup setup = setupOf(place < set.size() ? set[place] : freshBoard(number, options()), options());
    if (place < set.size())
        setup.source = {place, last.source->setName};
    setup.run = last.runSoFar();
    setup.match = last.match;
    if (setup.match)
        setup.match->boards = last.match->boards.first(number - 1) << MatchBoard{setup.board};
    if (last.firstEnding && last.firstEnding->contract && options().mode == Mode::Minibridge)
        m_teaches = false;
    start(setup);
}

void PlayGame::reseat(const Players& table) {
    m_table = table;
    const Setup last = game().setup;
    // Whoever sat at the screen has seen a hand.
    Setup setup = setupOf(last.source ? last.board : freshBoard(last.board.number, options()), options());
    setup.source = last.source;
    setup.run = last.run;
    setup.match = last.match;
    if (setup.match)
        setup.match->boards.last() = {setup.board};
    replace(setup);
}

void PlayGame::reviewRecord(const Board& board, const std::optional<BoardSource>& from) {
    PlayOptions chosen = options();
    chosen.mode = Mode::Explore;
    Setup setup = setupOf(board, chosen);
    setup.source = from;
    Game whole(setup);
    while (const std::optional<Choice> next = recordedChoice(setup, whole.position()))
        whole.play(*next);
    if (!Rules::actors(setup, whole.position()).isEmpty())
        whole.goTo(0);
    start(setup);
    switchGame([&] { liveGame() = whole; });
}

void PlayGame::playComputersFromHere() {
    const CardPlay& cards = game().position().play;
    PlayOptions chosen = options();
    chosen.mode = Mode::Duplicate;
    chosen.role = !cards.defends(cards.turn())                     ? Role::Declarer
                  : cards.turn() == clockwise(cards.declarer(), 1) ? Role::Leader
                                                                   : Role::ThirdHand;
    Setup setup = Setup::of(board(), chosen);
    setup.seed = chance().bits();
    setup.opening = cardsOf(cards.all());
    setup.source = source();
    start(setup);
    liveGame().undone = true; // the hands have been seen
}

void PlayGame::replay() {
    const bool counted = game().counted;
    const bool seen = game().hinted || moveCount() > 0;
    start(Setup(game().setup));
    liveGame().counted = counted;
    liveGame().undone = seen;
}

void PlayGame::start(const Setup& setup) {
    if (isShared() && std::ranges::none_of(Rules::players(setup), &Player::isGuest))
        emit aboutToStopSharing();
    const bool hadBegun = std::exchange(m_begun, true);
    if (!hadBegun)
        games() = History(Game(setup));
    begin(setup);
    if (!hadBegun)
        games() = History(Game(game()));
    setOpen(true);
}

void PlayGame::undo() {
    const Deal before = board().deal;
    GameModel::undo();
    if (board().deal != before)
        emit returnedToBoard();
}

std::optional<int> PlayGame::moveOfCard(int index) const {
    for (int move = 0; move < moveCount(); ++move) {
        if (std::holds_alternative<Card>(game().move(move)) && game().positionBefore(move).play.count() == index)
            return move;
    }
    return std::nullopt;
}

std::optional<int> PlayGame::moveOfCall(int index) const {
    const auto move = static_cast<int>(index - game().positionBefore(0).calls.size());
    return move >= 0 && move < moveCount() ? std::optional(move) : std::nullopt;
}

bool PlayGame::wasPersons(std::optional<int> move) const {
    return move && !computerAmong(players(), Rules::actors(game().setup, game().positionBefore(*move)));
}

void PlayGame::retryFrom(int move) {
    if (move >= 0 && move < moveCount() && wasPersons(move))
        takeBackTo(move);
}

void PlayGame::setOpen(bool open) {
    if (m_open == open)
        return;
    m_open = open;
    startThinking();
    emit openChanged();
    emit changed();
    emit computerReady();
}

bool PlayGame::isRunning() const {
    return m_open || std::ranges::any_of(players(), &Player::isGuest);
}

void PlayGame::startThinking() {
    m_sinceQuestion.start();
    m_hinting = false;
    m_thinker.restart(problemsAhead());
    const Position& position = game().position();
    if (isRunning() && position.contract && !actors().isEmpty()) {
        if (options().mode == Mode::Explore)
            m_thinker.evaluate({board().deal, position.play});
        else if (players()[actors().first()].playedBy == PlayedBy::Expert)
            m_thinker.decide(Rules::actorsView(game().setup, position).sight, game().setup.seed);
    }
    startReview();
    followMatch();
}

void PlayGame::startReview() {
    if (!m_open || (!actors().isEmpty() && !hasRecord()))
        return m_reviewer.stop();
    CardPlay cards = actors().isEmpty() ? game().position().play : game().positionBefore(0).play;
    if (!actors().isEmpty())
        cards.addLegal(board().record.play, board().deal);
    QMap<int, Sight> sights;
    for (int move = 0; move < moveCount() && options().mode != Mode::Explore; ++move) {
        if (std::holds_alternative<Card>(game().move(move)) && wasPersons(move))
            sights[game().positionBefore(move).play.count()] =
                Rules::actorsView(game().setup, game().positionBefore(move)).sight;
    }
    m_reviewer.begin(board().deal, cards, sights, game().setup.seed);
}

/// While a person thinks, so does the Expert that plays next.
QList<CardProblem> PlayGame::problemsAhead() const {
    const Position& position = game().position();
    if (!isRunning() || !position.contract || actors().isEmpty() || isComputersTurn() ||
        std::ranges::count(players(), PlayedBy::Expert, &Player::playedBy) == 0)
        return {};
    const Sight sight = Rules::actorsView(game().setup, position).sight;
    QList<Card> likely = cardsOf(sight.legalCards());
    std::ranges::stable_sort(likely, {},
                             [natural = easyCard(sight)](Card card) { return std::pair(card != natural, card.rank); });
    QList<CardProblem> problems;
    for (const Card card : likely.mid(0, cardsPondered)) {
        const Position next = *Rules::after(game().setup, position, card);
        if (computerAmong(players(), Rules::actors(game().setup, next)))
            problems += ExpertTrial(Rules::actorsView(game().setup, next).sight, game().setup.seed).problems();
    }
    return problems;
}

void PlayGame::followMatch() {
    if (!match() || !isRunning())
        return m_otherTable.stop();
    const auto waiting = std::ranges::find(match()->boards, std::optional<TableResult>(), &MatchBoard::theirs);
    if (waiting != match()->boards.end())
        return m_otherTable.play(Board(waiting->board), options().level, match()->seed);
    m_otherTable.stop();
    const QString seed = QString::number(match()->seed);
    if (!match()->isOver() || m_countedMatches.contains(seed))
        return;
    m_countedMatches = (QStringList{seed} + m_countedMatches).mid(0, earlierGamesKept + 1);
    QList<int> imps;
    for (const Seat seat : allSeats)
        imps << (seat == game().setup.home || seat == partnerOf(game().setup.home) ? match()->imps()
                                                                                   : -match()->imps());
    // The other table is all computers, so even four people have an opponent.
    GameResult ended = resultOf(players() + Players{{options().level}}, imps << INT_MIN, 2).value_or(GameResult());
    ended.opponent = matchOpponent;
    ended.helped = match()->helped;
    afterSaving([this, ended] { emit finished(ended); });
}

bool PlayGame::claim(int tricks) {
    if (actors().isEmpty() || !game().position().contract)
        return false;
    const std::optional<Claim> sure = Claim::ifSure(Rules::actorsView(game().setup, game().position()).sight, tricks);
    const Ruling ruling = sure ? act({actors().first(), question(), *sure}) : Ruling::NotAllowed;
    return ruling == Ruling::Accepted;
}

void PlayGame::askForHint() {
    if (actors().isEmpty() || isComputersTurn() || m_hinting)
        return;
    m_hinting = true;
    noteHint();
    if (game().position().contract)
        m_thinker.decide(Rules::actorsView(game().setup, game().position()).sight, game().setup.seed);
    emit thought();
}

std::optional<Hint> PlayGame::hint() const {
    if (!m_hinting)
        return std::nullopt;
    const View seen = Rules::actorsView(game().setup, game().position());
    if (seen.isBidding) {
        const Decision decision = Bidding::of(*seen.sight.auction).choose(*seen.sight.hands[*seen.actor]);
        return Hint{decision.call, decision};
    }
    if (!seen.contract)
        return Hint{plainChoice(seen)};
    return m_thinker.advice() ? std::optional(Hint{m_thinker.advice()->card, {}, m_thinker.advice()}) : std::nullopt;
}

std::optional<Choice> PlayGame::recorded() const {
    return recordedChoice(game().setup, game().position());
}

QList<CallVerdict> PlayGame::verdicts() const {
    const HeardAuction auction{board().dealer, board().vulnerability, game().position().calls};
    QList<CallVerdict> all;
    for (int index = 0; index < auction.calls.size() && actors().isEmpty(); ++index) {
        if (wasPersons(moveOfCall(index)))
            all << verdictOn(auction, index, board().deal[auction.seatOf(index)]);
    }
    return all;
}

std::optional<Choice> PlayGame::choiceOf(int /*seat*/, PlayedBy level, const View& view) {
    if (!isRunning())
        return std::nullopt;
    if (std::optional<Choice> taught = taughtChoice(game().setup, game().position()))
        return taught;
    if (!view.contract || level == PlayedBy::Easy)
        return plainChoice(view);
    m_thinker.decide(view.sight, game().setup.seed);
    return m_thinker.advice() ? std::optional<Choice>(m_thinker.advice()->card) : std::nullopt;
}

std::chrono::milliseconds PlayGame::pauseBeforeComputer(std::chrono::milliseconds usual) const {
    using std::chrono::milliseconds;
    const View seen = Rules::actorsView(game().setup, game().position());
    if (!seen.contract)
        return seen.isBidding ? usual : 3 * usual; // in Minibridge there are the points to read
    if (seen.sight.isForced())
        return milliseconds(0);
    return std::max(milliseconds(0), usual - milliseconds(m_sinceQuestion.elapsed()));
}

void PlayGame::noteEnding() {
    Setup& setup = liveGame().setup;
    if (setup.firstEnding || options().mode == Mode::Explore)
        return;
    setup.firstEnding = homeView().result();
    if (options().mode == Mode::Practice)
        setup.firstEnding->score = verdicts().last().kind == CallVerdict::Kind::Wrong || game().hinted ? 0 : 1;
    if (setup.match) {
        setup.match->boards.last().ours = setup.firstEnding;
        setup.match->helped = setup.match->helped || game().hinted || game().undone;
    }
}

std::optional<GameResult> PlayGame::result() const {
    const int score = homeView().scoreFor(Seat::North);
    if (score == 0 || match() || options().mode == Mode::Explore)
        return std::nullopt;
    QList<int> scores;
    for (const Seat seat : allSeats)
        scores << homeView().scoreFor(seat);
    return resultOf(players(), scores, 2);
}

QJsonObject PlayGame::personalPart() const {
    return m_begun ? snapshot()() : QJsonObject();
}

Storable::Restoration PlayGame::preparePersonalPart(const QJsonObject& part) {
    const Restoration forgetAll = [this] {
        m_begun = false;
        m_teaches = m_coaches = true;
        m_table = soloTable(PlayedBy::Easy);
        switchGame([this] { games() = History(Game(noGame())); });
    };
    return [this, restore = part.isEmpty() ? forgetAll : prepareRestore(part)] {
        close();
        restore();
        emit openChanged();
    };
}

QJsonObject PlayGame::saveExtras() const {
    return {{"open", m_open},
            {"teaches", m_teaches},
            {"coaches", m_coaches},
            {"table", toJson(m_table)},
            {"countedMatches", json::arrayOf(m_countedMatches)}};
}

Storable::Restoration PlayGame::prepareExtras(const QJsonObject& save) {
    const Players table = save["table"].isArray() ? playersFrom(json::array(save["table"], 4, 4), 4) : Players();
    return [this, save, table, open = json::boolean(save["open"]), teaching = json::boolean(save["teaches"])] {
        m_begun = true;
        m_open = open;
        m_teaches = teaching;
        m_coaches = save["coaches"].toBool(true);
        m_countedMatches = save["countedMatches"].toVariant().toStringList();
        m_table = table.isEmpty() ? soloTable(options().level) : table;
        // Version 2 kept no first ending.
        if (actors().isEmpty() && !game().setup.firstEnding)
            noteEnding();
    };
}

} // namespace madang::bridge
