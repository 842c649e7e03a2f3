#include "games/bingo/model/bingo_game.h"

#include "games/bingo/model/simple_callers.h"

namespace madang::bingo {
namespace {

constexpr EnumNames<FirstCall, 3> firstCallNames{"player", "computer", "in-turn"};

} // namespace

BingoGame::BingoGame(Chance chance, QObject* parent)
    : TurnModel({Card::shuffled(chance), Card::shuffled(chance)}, parent), m_chance(chance) {
    connect(this, &Model::replaced, this, [this] {
        if (setup() != m_expertsGame)
            releaseExpert();
    });
}

Call BingoGame::callAt(int index) const {
    return {game().positionBefore(index).turn, game().move(index).number, game().positionBefore(index + 1)};
}

void BingoGame::newGame() {
    newGameWith(Card::shuffled(m_chance));
}

void BingoGame::newGameWith(const Card& playersCard) {
    beginWith(playersCard, Card::shuffled(m_chance));
}

void BingoGame::rematch() {
    beginWith(setup().player, setup().computer);
}

void BingoGame::beginWith(const Card& playersCard, const Card& computersCard) {
    const Side first = m_options.firstCall == FirstCall::InTurn   ? otherThan(setup().first)
                       : m_options.firstCall == FirstCall::Player ? Side::Player
                                                                  : Side::Computer;
    begin({playersCard, computersCard, m_options.target, first, m_options.tieGoesToPlayer, m_options.hidden});
}

void BingoGame::setOptions(const Options& chosen) {
    if (std::exchange(m_options, chosen).level == Level::Expert && chosen.level != Level::Expert)
        releaseExpert();
    emit changed();
}

bool BingoGame::ensureExpert(const Setup& wanted, Side who) {
    if (m_expert.isReady(wanted, who))
        return true;
    if (!m_preparing.isRunning()) {
        m_expertsGame = setup();
        m_preparing.start(
            [prepared = m_expert, wanted, who](const Job::Context& job) {
                Expert expert = prepared;
                expert.prepare(wanted, who, job.cancelled);
                return expert;
            },
            [this](const Expert& expert) {
                m_expert = expert;
                emit expertReady();
            });
    }
    return false;
}

void BingoGame::releaseExpert() {
    m_preparing.cancel();
    m_expert = {};
}

bool BingoGame::computerCanCall() {
    return isTurnOf(Side::Computer) && (m_options.level != Level::Expert || ensureExpert(setup(), Side::Computer));
}

std::optional<Advice> BingoGame::hint() {
    if (!isTurnOf(Side::Player) || !ensureExpert(setup(), Side::Player))
        return std::nullopt;
    Chance steady(position().called.bits); // the same hint each time it is asked for
    return m_expert.advise(setup(), position(), steady);
}

std::optional<QList<std::optional<Slip>>> BingoGame::review() {
    Setup revealed = setup();
    revealed.hidden = false;
    if (outcome() == Outcome::Playing || !ensureExpert(revealed, Side::Player))
        return std::nullopt;
    QList<std::optional<Slip>> slips;
    for (int index = 0; index < game().moveCount(); ++index)
        slips.append(slipIn(m_expert.openSolver(), game().positionBefore(index), game().move(index).number));
    releaseExpert();
    return slips;
}

void BingoGame::call(int number) {
    if (isTurnOf(Side::Player))
        makeCall({number});
}

void BingoGame::letComputerCall() {
    if (!computerCanCall())
        return;
    const Level level = m_options.level;
    makeCall({level == Level::Expert ? m_expert.advise(setup(), position(), m_chance).number
                                     : simpleCall(level, setup().computer, position().called, m_chance),
              level});
}

void BingoGame::makeCall(Move move) {
    if (!commit(move))
        return;
    if (outcome() != Outcome::Playing)
        releaseExpert();
    emit called(callAt(game().moveCount() - 1));
}

std::optional<GameResult> BingoGame::result() const {
    if (outcome() == Outcome::Playing)
        return std::nullopt;
    // Turning the level up for the last call does not make it a win against the Expert.
    Level weakest = m_options.level;
    for (int index = 0; index < game().moveCount(); ++index)
        weakest = std::min(weakest, game().move(index).level.value_or(weakest));
    using enum GameResult::Ending;
    return GameResult{outcome() == Outcome::PlayerWon ? Won
                      : outcome() == Outcome::Draw    ? Drawn
                                                      : Lost,
                      levelNames[weakest]};
}

QJsonObject BingoGame::saveExtras() const {
    return {{"level", levelNames[m_options.level]},
            {"lines", m_options.target},
            {"hidden", m_options.hidden},
            {"firstCall", firstCallNames[m_options.firstCall]},
            {"tieGoesToPlayer", m_options.tieGoesToPlayer}};
}

Storable::Restoration BingoGame::prepareExtras(const QJsonObject& save) {
    const Options saved{json::named(save["level"], levelNames), json::integer(save["lines"], 1, side),
                        json::boolean(save["hidden"]), json::named(save["firstCall"], firstCallNames),
                        json::boolean(save["tieGoesToPlayer"])};
    return [this, saved] { m_options = saved; };
}

} // namespace madang::bingo
