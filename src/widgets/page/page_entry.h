#pragma once

#include "core/chance.h"
#include "widgets/board/picture.h"
#include "widgets/page/page.h"
#include "widgets/page/record_card.h"

namespace madang {

class Cast;

class Room;

/// What the window offers to the code that builds a page.
class PageHost {
public:
    virtual ~PageHost() = default;

    virtual Chance newChance() = 0;
    virtual Records& records() = 0;
    virtual Cast& cast() = 0;
    virtual Room& room() = 0;

    /// Where people's own files go by default.
    virtual QString documentsFolder() const = 0;

    /// Whether this build has a page of that class.
    template <class Wanted>
    bool hasPage() const {
        return hasPageOfType(Wanted::staticMetaObject);
    }

    /// Switches to the tab whose page is of that class, and calls `then` once the page has been built and restored.
    template <class Wanted>
    void showPage(const std::function<void(Wanted&)>& then = [](Wanted&) {}) {
        showPageOfType(Wanted::staticMetaObject, [then](Page& page) { then(*qobject_cast<Wanted*>(&page)); });
    }

private:
    virtual bool hasPageOfType(const QMetaObject& type) const = 0;
    virtual void showPageOfType(const QMetaObject& type, std::function<void(Page&)> then) = 0;
};

/// The files that a page opens.
struct FileKind {
    Phrase filter; ///< for the Open dialog

    qint64 largest = 0;

    /// Without it, the page takes any file that no other page recognises.
    std::function<bool(const QString& path, const QByteArray& bytes)> recognises = {};
    bool isHome = false; ///< such files come here when the current tab does not take them
};

/// All that the window knows of a game. Each game exports one from games/<id>/view/<id>_entry.h.
/// Its icon is resources/<id>/icon.svg, its help resources/<id>/help/<language>.md, and its save <id>.json.
struct PageEntry {
    QString id;
    Phrase title;
    Phrase tip;                                 ///< for the first visit
    std::function<RecordCard(Records&)> record; ///< for the statistics. It may be empty
    Picture::Paint helpPicture;
    const QMetaObject* pageType = nullptr;
    std::function<Page*(PageHost&)> create;
    std::optional<FileKind> files = {};

    /// For a page with a document: its model with no page, to ask what some other save holds.
    std::function<std::unique_ptr<Model>()> makeModel = {};
};

} // namespace madang
