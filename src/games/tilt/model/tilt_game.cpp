#include "games/tilt/model/tilt_game.h"

#include "games/tilt/model/packs.h"

namespace madang::tilt {

TiltGame::TiltGame(QObject* parent) : GameModel(shippedPuzzles(Pack::Classic).first(), Chance(0), parent) {}

void TiltGame::setPackFile(const QString& path) {
    m_packFile = path;
    emit changed();
}

void TiltGame::setWarns(bool on) {
    m_warns = on;
    emit changed();
}

void TiltGame::rewindTo(int moves) {
    takeBackTo(std::clamp(moves, 0, moveCount()));
}

std::optional<GameResult> TiltGame::result() const {
    if (position().outcome == Outcome::Playing || isTrial())
        return std::nullopt;
    return GameResult{position().outcome == Outcome::Won ? GameResult::Ending::Won : GameResult::Ending::Lost};
}

void TiltGame::takeHelp() {
    if (position().outcome != Outcome::Playing)
        return;
    noteHint();
    emit helped();
}

void TiltGame::restart() {
    if (canRestart())
        begin(puzzle());
}

void TiltGame::play(const Puzzle& chosen) {
    endTrial();
    if (chosen != puzzle() || position().outcome != Outcome::Playing)
        begin(chosen);
}

void TiltGame::beginTrial(const Level& level) {
    if (!m_shelved)
        m_shelved = games();
    switchGame([&] { games() = History(Game({level})); });
}

void TiltGame::endTrial() {
    if (!m_shelved)
        return;
    switchGame([this] {
        games() = *m_shelved;
        m_shelved.reset();
    });
}

QJsonObject TiltGame::saveExtras() const {
    QJsonObject extras{{"packFile", m_packFile}, {"warns", m_warns}};
    if (m_shelved)
        extras["shelved"] = m_shelved->toJson();
    return extras;
}

Storable::Restoration TiltGame::prepareExtras(const QJsonObject& save) {
    std::optional<History<Game>> shelved;
    if (save.contains("shelved"))
        shelved = History<Game>::fromJson(save["shelved"]);
    return [this, shelved, path = json::text(save["packFile"]), on = json::boolean(save["warns"])] {
        m_warns = on;
        m_shelved = shelved;
        m_packFile = path;
    };
}

} // namespace madang::tilt
