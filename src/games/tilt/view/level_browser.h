#pragma once

#include "games/tilt/model/shelf.h"
#include "games/tilt/model/star_book.h"

class QComboBox;

namespace madang::tilt {

class LevelList;

/// Fills the pack chooser and the thumbnails from the shelf. Nothing is locked.
class LevelBrowser : public QObject {
    Q_OBJECT

public:
    LevelBrowser(Shelf& shelf, const StarBook& stars, QComboBox& packBox, LevelList& levels);

    /// Marks the puzzle in play, and turns to its pack if it is a new one.
    void follow(const Puzzle& playing);
    void turnTo(Pack pack);
    void fill();

    /// Looks at the user's folder again, if that matters just now.
    void rescan();

signals:
    void chosen(const madang::tilt::Puzzle& puzzle);

private:
    Pack shownPack() const;

    Shelf& m_shelf;
    const StarBook& m_stars;
    QComboBox& m_packBox;
    LevelList& m_levels;
    Pack m_wanted = Pack::Classic; ///< it may not be on the shelf yet
    Puzzle m_playing{{Map()}};
};

} // namespace madang::tilt
