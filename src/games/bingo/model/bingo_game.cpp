#include "games/bingo/model/bingo_game.h"

#include "games/bingo/model/migrations.h"
#include "games/bingo/model/simple_callers.h"

namespace madang::bingo {
namespace {

constexpr EnumNames<FirstCall, 3> firstCallNames{"player", "computer", "in-turn"};

Players personAgainst(PlayedBy level) {
    return numbered({{PlayedBy::Person}, {level}});
}

Setup firstGame(Chance& chance) {
    return {personAgainst(Options().level), {Card::shuffled(chance), Card::shuffled(chance)}};
}

} // namespace

BingoGame::BingoGame(Chance source, QObject* parent) : GameModel(firstGame(source), source, parent) {
    connect(this, &Model::switched, this, &BingoGame::followSwitch);
    connect(this, &TurnModel::played, this, [this] {
        if (actors().isEmpty())
            releaseExpert();
    });
}

Migrations BingoGame::migrations() const {
    return saveMigrations();
}

void BingoGame::newGame() {
    newGameWith(Card::shuffled(chance()));
}

void BingoGame::newGameWith(const Card& personsCard) {
    beginWith({personsCard, Card::shuffled(chance())});
}

void BingoGame::rematch() {
    beginWith(game().setup.cards);
}

void BingoGame::beginWith(const QList<Card>& cards) {
    const bool personStarts = m_options.firstCall == FirstCall::InTurn ? game().setup.terms.first != personsSeat
                                                                       : m_options.firstCall == FirstCall::Player;
    begin(
        {personAgainst(m_options.level),
         cards,
         {m_options.target, personStarts ? personsSeat : computersSeat, m_options.tieGoesToPlayer, m_options.hidden}});
}

void BingoGame::followSwitch() {
    liveGame().setup.players[computersSeat].playedBy = m_options.level;
    if (game().setup.cards != m_expertsCards)
        releaseExpert();
}

void BingoGame::setOptions(const Options& chosen) {
    if (m_options.level == PlayedBy::Expert && chosen.level != PlayedBy::Expert && !isHinting())
        releaseExpert();
    m_options = chosen;
    liveGame().setup.players[computersSeat].playedBy = chosen.level;
    emit changed();
    stopSkipping();
    paceComputers();
}

void BingoGame::askForHint() {
    if (!actors().contains(personsSeat))
        return;
    m_hintedQuestion = question();
    noteHint();
    prepareExpert(view(Viewer::at(personsSeat)));
}

std::optional<Advice> BingoGame::hint() const {
    const View seen = view(Viewer::at(personsSeat));
    if (!isHinting() || !m_expert.isReadyFor(seen))
        return std::nullopt;
    Chance steady(seen.position.called.bits); // the same hint each time it is asked for
    return m_expert.advise(seen, steady);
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
                prepareExpert(view(Viewer::at(personsSeat)));
            paceComputers();
            emit expertReady();
        });
}

void BingoGame::releaseExpert() {
    m_preparing.cancel();
    m_expert = {};
}

void BingoGame::prepareComputer(int seat) {
    if (players()[seat].playedBy == PlayedBy::Expert)
        prepareExpert(view(Viewer::at(seat)));
}

std::optional<Choice> BingoGame::choiceOf(int seat, const View& view) {
    const PlayedBy level = view.players[seat].playedBy;
    if (level != PlayedBy::Expert)
        return Choice{simpleCall(level, *view.cards[seat], view.position.called, chance())};
    prepareExpert(view);
    return m_expert.isReadyFor(view) ? std::optional(Choice{m_expert.advise(view, chance()).number}) : std::nullopt;
}

std::optional<GameResult> BingoGame::result() const {
    const QList<int> winners = winnersOf(game().setup, game().position().called);
    if (winners.isEmpty())
        return std::nullopt;
    // Turning the level up for the last call does not make it a win against the Expert.
    PlayedBy weakest = m_options.level;
    for (int index = 0; index < game().moveCount(); ++index) {
        if (const PlayedBy caller = game().move(index).playedBy; caller != PlayedBy::Person)
            weakest = std::min(weakest, caller);
    }
    return resultOf(personAgainst(weakest), {winners.contains(personsSeat), winners.contains(computersSeat)});
}

QJsonObject BingoGame::saveExtras() const {
    return {{"level", playedByNames[m_options.level]},
            {"lines", m_options.target},
            {"hidden", m_options.hidden},
            {"firstCall", firstCallNames[m_options.firstCall]},
            {"tieGoesToPlayer", m_options.tieGoesToPlayer}};
}

Storable::Restoration BingoGame::prepareExtras(const QJsonObject& save) {
    const Options saved{json::named(save["level"], playedByNames), json::integer(save["lines"], 1, side),
                        json::boolean(save["hidden"]), json::named(save["firstCall"], firstCallNames),
                        json::boolean(save["tieGoesToPlayer"])};
    json::require(saved.level != PlayedBy::Person);
    return [this, saved] { m_options = saved; };
}

} // namespace madang::bingo
