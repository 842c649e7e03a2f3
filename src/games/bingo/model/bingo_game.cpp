#include "games/bingo/model/bingo_game.h"

#include "games/bingo/model/computers/simple_callers.h"
#include "games/bingo/model/lists/word_list.h"
#include "games/bingo/model/migrations.h"

namespace madang::bingo {
namespace {

Setup firstGame(Chance& chance) {
    return {Options().players, {Card::shuffled(chance), Card::shuffled(chance)}};
}

} // namespace

BingoGame::BingoGame(Chance source, QObject* parent)
    : GameModel(firstGame(source), source, parent), m_classroom(Chance(chance().bits())) {
    connect(&m_classroom, &Classroom::changed, this, &BingoGame::changed);
    connect(&m_keptList, &KeptList::changed, this, &BingoGame::changed);
    connect(this, &Model::switched, this, &BingoGame::followSwitch);
    connect(this, &TurnModel::played, this, [this] {
        if (actors().isEmpty())
            releaseExpert();
    });
}

Migrations BingoGame::migrations() const {
    return saveMigrations();
}

bool BingoGame::hasUnusedWordList() const {
    if (m_keptList.source().isBlank())
        return false;
    const WordList list = readWordList(m_keptList.source());
    if (list.error || list.entries.isEmpty())
        return true;
    const std::optional<ClassSet>& set = m_classroom.set();
    return list.entries != m_options.pool.words && (!set || list.entries != set->pool.words);
}

SeatLimits BingoGame::seatLimits() const {
    return {Rules::mostSeats, {allLevels.begin(), allLevels.end()}, PlayedBy::Normal};
}

void BingoGame::playAgain(const Players& table) {
    m_options.players = table;
    newGame();
}

void BingoGame::reseat(const Players& table) {
    const Setup& before = game().setup;
    Setup next{table, {}, before.terms, before.pool};
    for (int seat = 0; seat < table.size(); ++seat) {
        const bool stays = seat < before.players.size() && before.players[seat].guest == table[seat].guest;
        next.cards << (stays ? before.cards[seat]
                             : Card::shuffled(chance(), before.cards.first().grid(), before.pool.size()));
    }
    next.terms.first = m_options.firstCall == FirstCall::InTurn ? before.terms.first % static_cast<int>(table.size())
                                                                : nextToStart(table);
    m_options.players = table;
    replace(next);
}

QList<Call> BingoGame::firstCalls(int count) const {
    QList<Call> calls;
    for (int index = 0; index < count; ++index)
        calls.append({game().move(index).number, game().positionBefore(index).turn});
    return calls;
}

std::optional<Card> BingoGame::arrangedCard() const {
    return m_arranged && m_arranged->grid() == m_options.grid ? Card::of(m_arranged->numbers(), m_options.pool.size())
                                                              : std::nullopt;
}

QList<Card> BingoGame::freshCards() {
    QList<Card> cards;
    while (cards.size() < m_options.players.size())
        cards.append(Card::shuffled(chance(), m_options.grid, m_options.pool.size()));
    return cards;
}

void BingoGame::newGame() {
    beginWith(freshCards());
}

void BingoGame::newGameWith(const Card& arranged) {
    m_arranged = arranged;
    QList<Card> cards = freshCards();
    cards[firstPersonAmong(m_options.players).value_or(0)] = arranged;
    beginWith(cards);
}

void BingoGame::rematch() {
    Setup again = game().setup;
    again.terms.first = nextToStart(again.players);
    begin(again);
}

void BingoGame::tryAgainFrom(int calls) {
    Game again(game().setup);
    for (int index = 0; index < calls; ++index)
        again.play(game().move(index));
    again.hinted = true;
    switchGame([&] { games().push(again, earlierGamesKept + 1); });
}

void BingoGame::startWith(const Options& chosen) {
    const bool isUnplayed = m_arranged && game().setup.cards.contains(*m_arranged) && !game().lastChoice() &&
                            chosen.pool.words == m_options.pool.words;
    // Words that came with an older save were never kept as a list, and a game with numbers must not drop them.
    if (m_keptList.source().isBlank() && m_options.pool.hasWords() && !chosen.pool.hasWords())
        m_keptList.keep({writeWordList(m_options.pool.words)});
    m_options = chosen;
    if (const std::optional<Card> kept = isUnplayed ? arrangedCard() : std::nullopt)
        newGameWith(*kept);
    else
        newGame();
}

int BingoGame::nextToStart(const Players& seated) const {
    const int seats = static_cast<int>(seated.size());
    if (m_options.firstCall == FirstCall::InTurn)
        return (game().setup.terms.first + 1) % seats;
    return m_options.firstSeatAt(seated);
}

void BingoGame::beginWith(const QList<Card>& cards) {
    begin({m_options.players,
           cards,
           {m_options.target, nextToStart(m_options.players), m_options.tieGoesToPeople, m_options.hidden,
            m_options.countsAloud},
           m_options.pool});
}

void BingoGame::followSwitch() {
    if (game().setup.cards != m_expertsCards)
        releaseExpert();
}

void BingoGame::setLevel(PlayedBy level) {
    if (level != PlayedBy::Expert && !isHinting())
        releaseExpert();
    for (Players* table : {&m_options.players, &liveGame().setup.players}) {
        if (const std::optional<int> computer = onlyComputerAmong(*table))
            (*table)[*computer].playedBy = level;
    }
    emit changed();
    emit computerReady();
}

void BingoGame::askForHint() {
    if (actors().isEmpty() || isComputersTurn() || !callersView().hasExactExpert())
        return;
    m_hintedQuestion = question();
    noteHint();
    prepareExpert(callersView());
}

std::optional<Hint> BingoGame::hint() const {
    const View seen = callersView();
    if (!isHinting() || !m_expert.isReadyFor(seen))
        return std::nullopt;
    Chance steady(seen.position.called.small().bits); // the same hint each time it is asked for
    const Advice advice = m_expert.advise(seen, steady);
    return Hint{advice, m_expert.explain(seen, advice.number)};
}

void BingoGame::prepareExpert(const View& wanted) {
    if (m_expert.isReadyFor(wanted) || m_preparing.isRunning())
        return;
    m_expertsCards = game().setup.cards;
    m_preparing.start(
        [prepared = m_expert, wanted](const Job::Context& job) {
            Expert expert = prepared;
            expert.prepareFor(wanted, job.cancelled);
            return expert;
        },
        [this](const Expert& expert) {
            m_expert = expert;
            if (isHinting()) // it may have been asked for while other tables were being made
                prepareExpert(callersView());
            emit computerReady();
        });
}

void BingoGame::releaseExpert() {
    m_preparing.cancel();
    m_expert = {};
}

void BingoGame::prepareComputer(int seat, PlayedBy level) {
    if (level == PlayedBy::Expert && callersView().hasExactExpert())
        prepareExpert(view(Viewer::at(seat)));
}

std::optional<Choice> BingoGame::choiceOf(int seat, PlayedBy level, const View& view) {
    if (level != PlayedBy::Expert || !view.hasExactExpert())
        return Choice{simpleCall(level, *view.cards[seat], view.position.called, chance())};
    prepareExpert(view);
    return m_expert.isReadyFor(view) ? std::optional(Choice{m_expert.advise(view, chance()).number}) : std::nullopt;
}

std::optional<GameResult> BingoGame::result() const {
    const View end = Rules::viewOf(game().setup, game().position(), Viewer::room());
    if (!end.isOver())
        return std::nullopt;
    // Turning the level up for the last call does not make it a win against the Expert.
    Players weakest = end.players;
    for (int index = 0; index < game().moveCount(); ++index) {
        PlayedBy& level = weakest[game().positionBefore(index).turn].playedBy;
        level = std::min(level, game().move(index).playedBy);
    }
    return resultOf(weakest, end.scores());
}

QJsonObject BingoGame::saveExtras() const {
    QJsonObject extras = m_options.toJson();
    extras["class"] = m_classroom.snapshot()();
    if (const std::optional<Card> arranged = arrangedCard())
        extras["arranged"] = toJson(*arranged);
    if (!m_keptList.source().isBlank())
        extras["wordList"] = m_keptList.source().toJson();
    return extras;
}

Storable::Restoration BingoGame::prepareExtras(const QJsonObject& save) {
    const Options saved = Options::fromJson(save);
    const std::optional<Card> arranged =
        save.contains("arranged") ? std::optional(cardFrom(save["arranged"], saved.pool)) : std::nullopt;
    json::require(!arranged || !arranged->hasFreeCentre());
    const ListSource wordList = ListSource::fromJson(save["wordList"]);
    return [this, saved, arranged, wordList, restoreClassroom = m_classroom.prepareRestore(save["class"].toObject())] {
        m_options = saved;
        m_arranged = arranged;
        const QSignalBlocker quiet(m_keptList); // what was just read need not be saved
        m_keptList.keep(wordList);
        restoreClassroom();
    };
}

} // namespace madang::bingo
