#include "games/tilt/model/tilt_game.h"

#include "games/tilt/model/packs.h"

namespace madang::tilt {

TiltGame::TiltGame(QObject* parent) : GameModel(shippedPuzzles(Pack::Classic).first(), Chance(0), parent) {}

void TiltGame::setBroughtPack(const BroughtPack& pack) {
    m_brought = pack;
    m_broughtLevelsSaved = json::arrayOf(pack.levels, toJson);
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
    QJsonObject extras{{"packFile", m_brought.path}, {"packMaps", m_broughtLevelsSaved}, {"warns", m_warns}};
    if (m_brought.encoding)
        extras["packEncoding"] = QString::fromUtf8(m_brought.encoding->name());
    if (m_shelved)
        extras["shelved"] = m_shelved->toJson();
    return extras;
}

Storable::Restoration TiltGame::prepareExtras(const QJsonObject& save) {
    std::optional<History<Game>> shelved;
    if (save.contains("shelved"))
        shelved = History<Game>::fromJson(save["shelved"]);
    const QJsonArray maps = save["packMaps"].toArray();
    const BroughtPack brought{json::text(save["packFile"]), Encoding::named(save["packEncoding"].toString()),
                              json::listOf(maps, levelFrom)};
    return [this, shelved, brought, maps, on = json::boolean(save["warns"])] {
        m_warns = on;
        m_shelved = shelved;
        m_brought = brought;
        m_broughtLevelsSaved = maps;
    };
}

} // namespace madang::tilt
