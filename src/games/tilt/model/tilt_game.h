#pragma once

#include "core/documents/text_decoding.h"
#include "core/turns/game_model.h"
#include "games/tilt/model/packs.h"

namespace madang::tilt {

/// A pack from outside. One from a file is read again when it is wanted, and only one with no file keeps its maps here.
struct BroughtPack {
    QString path;
    std::optional<Encoding> encoding = {};
    QList<Level> levels = {};
};

/// The puzzle in play, and the ones before it.
class TiltGame : public GameModel<Rules> {
    Q_OBJECT

public:
    explicit TiltGame(QObject* parent = nullptr);

    const Puzzle& puzzle() const { return game().setup; }
    Position position() const { return view(Viewer::room()); }
    Position positionAfter(int moves) const { return viewAfter(moves, Viewer::room()); }

    bool canRestart() const { return game().moveCount() > 0 || position() != Rules::start(puzzle()); }

    /// True while a map from the editor is being tried out.
    bool isTrial() const { return m_shelved.has_value(); }

    const LevelPack& trialPack() const { return m_trial; }

    /// The maps that were opened or pasted last, and are offered as a pack.
    const BroughtPack& broughtPack() const { return m_brought; }
    void setBroughtPack(const BroughtPack& pack);

    /// Whether to say so when a position can no longer be won.
    bool warns() const { return m_warns; }
    void setWarns(bool on);

    QJsonObject personalPart() const override { return snapshot()(); }
    Restoration preparePersonalPart(const QJsonObject& part) override {
        return prepareRestore(part.isEmpty() ? TiltGame().snapshot()() : part);
    }

public slots:
    /// Takes back every move after the first so many.
    void rewindTo(int moves);

    /// Says that a hint or the solution is being shown.
    void takeHelp();
    void restart();

    /// The map must be playable. The puzzle that is already in progress goes on where it was.
    void play(const madang::tilt::Puzzle& chosen);

    /// Plays the editor's maps from this one, which must be playable. The level in progress is put aside until
    /// endTrial(), or until a puzzle of another pack is played.
    void beginTrial(const QList<madang::tilt::Level>& levels, int first, const QString& file);
    void endTrial();

signals:
    void helped();

private:
    std::optional<GameResult> result() const override;
    QJsonObject saveExtras() const override;
    Restoration prepareExtras(const QJsonObject& save) override;

    std::optional<History<Game>> m_shelved;
    LevelPack m_trial;
    QJsonArray m_trialLevelsSaved;
    BroughtPack m_brought;
    QJsonArray m_broughtLevelsSaved; ///< made once, not at every move
    bool m_warns = true;
};

} // namespace madang::tilt
