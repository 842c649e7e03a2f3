#pragma once

#include "core/chance.h"
#include "core/storage/records.h"
#include "widgets/board/picture.h"
#include "widgets/page/game_page.h"

namespace madang {

/// What the window offers to the code that builds a page.
class PageHost {
public:
    virtual ~PageHost() = default;

    virtual Chance newChance() = 0;
    virtual Records& records() = 0;

    /// Where people's own files go by default.
    virtual QString documentsFolder() const = 0;

    /// Switches to a tab, and calls `then` once its page has been built and restored.
    virtual void showPage(const QString& id, std::function<void(GamePage&)> then) = 0;
};

struct FileKind {
    Phrase filter;                               ///< for the Open dialog
    std::function<bool(const QString&)> matches; ///< by path
    bool isHome = false;                         ///< such files come here when the current tab does not take them
};

struct Opponent {
    QString level; ///< as in GameResult::opponent
    Phrase against;
};

struct StarredPack {
    QString name;
    QStringList shareCodes;
};

/// What the statistics show of a game, besides its overall record.
struct Scoring {
    QList<Opponent> opponents = {};
    std::function<QList<StarredPack>()> packs = {};
};

/// A tab. Its icon is resources/icons/<id>.svg, its help resources/help/<language>/<id>.md, and its save <id>.json.
struct PageEntry {
    QString id;
    Phrase title;
    Phrase tip;                     ///< for the first visit
    std::optional<Scoring> scoring; ///< empty where nothing is won or lost
    Picture::Paint helpPicture;
    std::function<GamePage*(PageHost&)> create;
    std::optional<FileKind> files = {};
};

/// In the order of the tabs.
const QList<PageEntry>& allPages();

inline QKeySequence keysOfTab(int index) {
    return {"Ctrl+" + QString::number(index + 1)};
}

} // namespace madang
