#pragma once

#include "core/documents/text_decoding.h"
#include "core/job.h"
#include "games/tilt/model/packs.h"

#include <QMap>

namespace madang::tilt {

/// The packs that can be chosen from: the shipped ones, each file in the user's folder, the file or text last opened,
/// and what is being tried out from the editor.
class Shelf : public QObject {
    Q_OBJECT

public:
    explicit Shelf(QString myMapsFolder, QObject* parent = nullptr);

    /// In the order in which they are offered.
    QList<LevelPack> packs() const;

    /// The pack that a puzzle stands in now, if any.
    std::optional<LevelPack> packOf(const Puzzle& puzzle) const;

    /// The nearest playable puzzle after this one (step 1) or before it (step -1). Shipped packs follow one another.
    std::optional<Puzzle> neighbourOf(const Puzzle& puzzle, int step) const;

    LevelPack shipped(Pack kind) const { return m_shipped[kind]; }
    const std::optional<LevelPack>& opened() const { return m_opened; }

    /// The path is empty for maps that were pasted.
    void setOpened(const QList<Level>& levels, const QString& path);
    void setTrial(const std::optional<LevelPack>& pack) { m_trial = pack; }

    /// Both work off the UI thread, and emit changed() when they are done.
    void reopen(const QString& path, const std::optional<Encoding>& encoding);
    void rescanMyMaps();

signals:
    void changed();

private:
    QString m_myMapsFolder;
    QMap<Pack, LevelPack> m_shipped;
    QList<LevelPack> m_mine;
    std::optional<LevelPack> m_opened;
    std::optional<LevelPack> m_trial;
    Job m_scan;
    Job m_reopening;
};

} // namespace madang::tilt
