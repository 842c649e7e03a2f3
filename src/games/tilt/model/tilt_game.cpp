#include "games/tilt/model/tilt_game.h"

namespace madang::tilt {

TiltGame::TiltGame(QObject* parent) : GameModel(shippedPuzzles(Pack::Beginner).first(), Chance(0), parent) {}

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
    if (chosen.pack != Pack::Trial)
        endTrial();
    if (chosen != puzzle() || position().outcome != Outcome::Playing)
        begin(chosen);
}

void TiltGame::beginTrial(const QList<Level>& levels, int first, const QString& file) {
    m_trial = packOfLevels(Pack::Trial, file, levels);
    m_trialLevelsSaved = json::arrayOf(levels, toJson);
    if (!m_shelved)
        m_shelved = games();
    switchGame([&] { games() = History(Game(m_trial.puzzles[first])); });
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
    if (m_shelved) {
        extras["shelved"] = m_shelved->toJson();
        extras["trialMaps"] = m_trialLevelsSaved;
        extras["trialFile"] = m_trial.file;
    }
    return extras;
}

Storable::Restoration TiltGame::prepareExtras(const QJsonObject& save) {
    std::optional<History<Game>> shelved;
    if (save.contains("shelved"))
        shelved = History<Game>::fromJson(save["shelved"]);
    const QJsonArray maps = save["packMaps"].toArray();
    const BroughtPack brought{json::text(save["packFile"]), Encoding::named(save["packEncoding"].toString()),
                              json::listOf(maps, levelFrom)};
    const QJsonArray trialMaps = save["trialMaps"].toArray();
    const LevelPack trial = packOfLevels(Pack::Trial, save["trialFile"].toString(), json::listOf(trialMaps, levelFrom));
    return [this, shelved, brought, maps, trial, trialMaps, on = json::boolean(save["warns"])] {
        m_warns = on;
        m_shelved = shelved;
        m_trial = trial;
        m_trialLevelsSaved = trialMaps;
        m_brought = brought;
        m_broughtLevelsSaved = maps;
    };
}

} // namespace madang::tilt
