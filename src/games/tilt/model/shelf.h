#pragma once

#include "core/documents/text_decoding.h"
#include "core/job.h"
#include "games/tilt/model/packs.h"

#include <QMap>

namespace madang::tilt {

/// The packs that can be chosen from: the shipped ones, the user's folder, and the file or text last opened.
class Shelf : public QObject {
    Q_OBJECT

public:
    explicit Shelf(QString myMapsFolder, QObject* parent = nullptr);

    QList<Pack> packs() const;
    QString nameOf(Pack pack) const;
    QList<Puzzle> puzzles(Pack pack) const;

    /// Where a puzzle stands in its pack now, or -1. Files change, so its number alone is not to be trusted.
    int rowOf(const Puzzle& puzzle) const;

    /// The nearest playable puzzle after this one (step 1) or before it (step -1). Shipped packs follow one another.
    std::optional<Puzzle> neighbourOf(const Puzzle& puzzle, int step) const;

    /// The path is empty for maps that were pasted.
    void setOpened(const QList<Level>& levels, const QString& path);

    /// Both work off the UI thread, and emit changed() when they are done.
    void reopen(const QString& path, const std::optional<Encoding>& encoding);
    void rescanMyMaps();

signals:
    void changed();

private:
    QString m_myMapsFolder;
    QString m_openedName;
    mutable QMap<Pack, QList<Puzzle>> m_puzzles; ///< shipped packs are read when first wanted
    Job m_scan;
    Job m_reopening;
};

} // namespace madang::tilt
