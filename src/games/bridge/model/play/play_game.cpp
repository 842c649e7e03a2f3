#include "games/bridge/model/play/play_game.h"

#include "games/bridge/model/play/easy_player.h"
#include "games/bridge/model/play/minibridge.h"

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

Deal freshDeal(Chance& chance) {
    return dealsFitting({}, 1, chance).first();
}

Choice plainChoice(const View& view) {
    if (view.contract)
        return easyCard(view.sight);
    return plainContract(*view.sight.hands[*view.declarer] | *view.sight.hands[partnerOf(*view.declarer)],
                         *view.declarer);
}

} // namespace

PlayGame::PlayGame(const Chance& source, const QString& solver, QObject* parent)
    : GameModel(noGame(), source, parent), m_solver(solver) {
    m_timeUp.setSingleShot(true);
    m_sinceQuestion.start();
    connect(&m_timeUp, &QTimer::timeout, this, &PlayGame::endTrial);
    connect(&m_solver, &CardSolver::progressed, this, &PlayGame::noteProgress);
    connect(this, &TurnModel::played, this, &PlayGame::startThinking);
    connect(this, &Model::switched, this, &PlayGame::startThinking);
    connect(this, &Model::rewound, this, &PlayGame::startThinking);
}

void PlayGame::setTeaches(bool on) {
    m_teaches = on;
    emit changed();
}

void PlayGame::play(const Board& board, std::optional<int> placeInSet, const PlayOptions& chosen,
                    std::optional<Contract> contract) {
    Setup setup = Setup::of(board, chosen, contract);
    setup.placeInSet = placeInSet;
    if (actors().isEmpty() || setup.board != game().setup.board || chosen != options())
        return start(setup);
    setOpen(true);
}

std::optional<int> PlayGame::placeIn(const QList<Board>& set) const {
    const std::optional<int> place = game().setup.placeInSet;
    if (!place || (*place < set.size() && set[*place].deal == board().deal))
        return place;
    // The set has been edited since.
    const auto found = std::ranges::find(set, board().deal, &Board::deal);
    return found == set.end() ? std::nullopt : std::optional(static_cast<int>(found - set.begin()));
}

void PlayGame::playNext(const QList<Board>& set) {
    const Setup& last = game().setup;
    const int place = placeIn(set).value_or(static_cast<int>(set.size()));
    const bool inSet = place + 1 < set.size();
    Setup setup =
        Setup::of(inSet ? set[place + 1] : Board::numbered(last.board.number % highestNumber + 1, freshDeal(chance())),
                  options());
    if (inSet)
        setup.placeInSet = place + 1;
    const View ended = homeView();
    setup.run = {last.run.deals + (ended.contract && ended.isOver() ? 1 : 0), last.run.score + ended.homeScore()};
    if (ended.contract && ended.isOver())
        m_teaches = false;
    start(setup);
}

void PlayGame::playFresh(const PlayOptions& chosen) {
    start(Setup::of(Board::numbered(1, freshDeal(chance())), chosen));
}

void PlayGame::replay() {
    const bool counted = game().counted;
    const bool seen = game().hinted || moveCount() > 0;
    start(game().setup);
    liveGame().counted = counted;
    liveGame().undone = seen;
}

void PlayGame::retryFrom(int cardIndex) {
    const int moves = cardIndex + (options().mode == Mode::Minibridge ? 1 : 0);
    if (moves < moveCount() && players()[indexOf(game().positionBefore(moves).play.chooser())].isPerson())
        takeBackTo(moves);
}

void PlayGame::start(Setup setup) {
    setup.seed = chance().bits();
    const bool hadBegun = std::exchange(m_begun, true);
    if (hadBegun)
        begin(setup);
    else
        switchGame([&] { games() = History(Game(setup)); });
    setOpen(true);
}

void PlayGame::close() {
    setOpen(false);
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

View PlayGame::choosersView(const Position& position) const {
    return Rules::viewOf(game().setup, position, Viewer::at(Rules::actors(game().setup, position).first()));
}

void PlayGame::startThinking() {
    m_trial.reset();
    m_expertsCard.reset();
    m_needed.clear();
    m_timeUp.stop();
    m_sinceQuestion.start();
    m_hinting = m_claiming = false;

    const Position& position = game().position();
    if (m_open && actors().isEmpty())
        m_needed = problemsOfReview(game().setup.board.deal, position.play);
    else if (m_open && options().mode == Mode::Explore)
        m_needed = {presentProblem()};
    else if (m_open && position.contract && isComputersTurn() && options().level == PlayedBy::Expert)
        beginTrial();
    think();
}

void PlayGame::beginTrial() {
    m_trial.emplace(choosersView(game().position()).sight, game().setup.seed);
    if (m_solver.hasSettled(m_trial->problems()))
        m_expertsCard = m_trial->bestCard(m_solver);
    else if (m_deadline)
        m_timeUp.start(*m_deadline);
}

void PlayGame::think() {
    const bool inTrial = m_trial && !m_expertsCard;
    m_solver.want(m_needed + (inTrial ? m_trial->problems() : problemsAhead()));
}

/// While the person thinks, so does the computer that plays next.
QList<CardProblem> PlayGame::problemsAhead() const {
    const Position& position = game().position();
    if (!m_open || !position.contract || actors().isEmpty() || isComputersTurn() || options().level != PlayedBy::Expert)
        return {};
    const Sight sight = choosersView(position).sight;
    QList<Card> likely = cardsOf(sight.legalCards());
    std::ranges::stable_sort(likely, {},
                             [natural = easyCard(sight)](Card card) { return std::pair(card != natural, card.rank); });
    QList<CardProblem> problems;
    for (const Card card : likely.mid(0, cardsPondered)) {
        const Position next = *Rules::after(game().setup, position, card);
        if (computerAmong(players(), Rules::actors(game().setup, next)))
            problems += ExpertTrial(choosersView(next).sight, game().setup.seed).problems();
    }
    return problems;
}

void PlayGame::endTrial() {
    m_timeUp.stop();
    m_expertsCard = m_trial->bestCard(m_solver);
    think();
    emit thought();
    emit computerReady();
}

void PlayGame::noteProgress() {
    if (m_trial && !m_expertsCard && m_solver.hasSettled(m_trial->problems()))
        endTrial();
    if (m_needed.isEmpty() || !m_solver.hasSettled(m_needed))
        return;
    m_needed.clear();
    emit thought();
    if (!m_claiming)
        return;
    m_claiming = false;
    const CardPlay& cards = game().position().play;
    const CardValues found = m_solver.valuesOf(presentProblem());
    const int withAllTheRest = cards.declarersTricks() + (cards.defends(cards.turn()) ? 0 : cards.tricksLeft());
    if (!found.isEmpty() && bestOf(found, cards).tricks == withAllTheRest)
        act({actors().first(), question(), Claim()});
    else
        emit claimRefused();
}

void PlayGame::claim() {
    if (actors().isEmpty() || isComputersTurn() || !game().position().contract)
        return;
    m_claiming = true;
    m_needed = {presentProblem()};
    think();
    noteProgress();
}

void PlayGame::askForHint() {
    if (actors().isEmpty() || isComputersTurn() || m_hinting)
        return;
    m_hinting = true;
    noteHint();
    if (game().position().contract) {
        beginTrial();
        think();
    }
    emit thought();
}

std::optional<Choice> PlayGame::hint() const {
    if (m_hinting && !game().position().contract)
        return plainChoice(homeView());
    return m_hinting && m_expertsCard ? std::optional<Choice>(*m_expertsCard) : std::nullopt;
}

CardValues PlayGame::values() const {
    return options().mode == Mode::Explore && !actors().isEmpty() ? m_solver.valuesOf(presentProblem()) : CardValues();
}

std::optional<Card> PlayGame::recordedCard() const {
    const QList<Card>& recorded = game().setup.board.record.play;
    const QList<Card> cards = cardsOf(game().position().play.all());
    if (actors().isEmpty() || cards.size() >= recorded.size() || recorded.first(cards.size()) != cards)
        return std::nullopt;
    return recorded[cards.size()];
}

std::optional<Review> PlayGame::review() const {
    return actors().isEmpty() ? reviewOf(game().setup.board.deal, game().position().play, m_solver) : std::nullopt;
}

std::optional<Choice> PlayGame::choiceOf(int /*seat*/, PlayedBy /*level*/, const View& view) {
    if (!m_open)
        return std::nullopt;
    if (!view.contract || options().level == PlayedBy::Easy)
        return plainChoice(view);
    return m_expertsCard ? std::optional<Choice>(*m_expertsCard) : std::nullopt;
}

std::chrono::milliseconds PlayGame::pauseBeforeComputer(std::chrono::milliseconds usual) const {
    using std::chrono::milliseconds;
    if (!game().position().contract)
        return 3 * usual; // the person has the points to read
    if (choosersView(game().position()).sight.isForced())
        return milliseconds(0);
    return std::max(milliseconds(0), usual - milliseconds(m_sinceQuestion.elapsed()));
}

std::optional<GameResult> PlayGame::result() const {
    const View ended = homeView();
    if (!ended.isOver() || !ended.contract || ended.mode == Mode::Explore)
        return std::nullopt;
    return GameResult{ended.homeScore() > 0 ? GameResult::Ending::Won : GameResult::Ending::Lost,
                      playedByNames[options().level]};
}

QJsonObject PlayGame::saveExtras() const {
    return {{"open", m_open}, {"teaches", m_teaches}};
}

Storable::Restoration PlayGame::prepareExtras(const QJsonObject& save) {
    return [this, open = json::boolean(save["open"]), on = json::boolean(save["teaches"])] {
        m_begun = true;
        m_open = open;
        m_teaches = on;
    };
}

} // namespace madang::bridge
