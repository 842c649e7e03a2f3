#include "games/tilt/model/tilt_game.h"

#include "games/tilt/model/packs.h"

namespace madang::tilt {

TiltGame::TiltGame(QObject* parent) : TurnModel(shippedPuzzles(Pack::Classic).first(), parent) {}

void TiltGame::setPackFile(const QString& path) {
    m_packFile = path;
    emit changed();
}

void TiltGame::setWarns(bool on) {
    m_warns = on;
    emit changed();
}

void TiltGame::rewindTo(int moveCount) {
    liveGame().goTo(std::clamp(moveCount, 0, game().moveCount()));
    liveGame().undone = true;
    announceReplaced();
}

std::optional<GameResult> TiltGame::result() const {
    if (position().outcome == Outcome::Playing || isTrial())
        return std::nullopt;
    return GameResult{position().outcome == Outcome::Won ? GameResult::Ending::Won : GameResult::Ending::Lost};
}

void TiltGame::tilt(Direction direction) {
    if (const std::optional<Tilt> made = tilted(position(), direction)) {
        commit(direction);
        emit moved(*made);
    } else if (position().outcome == Outcome::Playing) {
        emit blocked(direction);
    }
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
    games() = History(Game({level}));
    announceReplaced();
}

void TiltGame::endTrial() {
    if (!m_shelved)
        return;
    games() = *std::exchange(m_shelved, std::nullopt);
    announceReplaced();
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
