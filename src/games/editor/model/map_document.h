#pragma once

#include "core/documents/document.h"
#include "games/editor/model/draft_history.h"

#include <variant>

namespace madang::editor {

/// The maps of one file while they are edited, with their undo history. One of them is the current map.
class MapDocument : public Document {
    Q_OBJECT

public:
    explicit MapDocument(QObject* parent = nullptr);

    const QList<tilt::Level>& levels() const { return m_history.current().levels; }
    int currentIndex() const { return m_history.current().index; }
    const tilt::Level& level() const { return levels()[currentIndex()]; }
    const tilt::Map& map() const { return level().map; }

    /// Starts over with these maps, of which there must be at least one.
    void load(const QList<tilt::Level>& loaded, const FileLink& from = {});

    Reader reader() override;
    Draft draft(const QString& suffix) override;
    qint64 largestFile() const override { return tilt::largestMapFile; }
    const FileLink& link() const override { return m_link; }
    void setLink(const FileLink& now) override;
    bool isEdited() const override { return levels() != m_saved; }

    Migrations migrations() const override;
    Step undoStep() const override;
    Step redoStep() const override;
    Snapshot snapshot() const override;
    Restoration prepareRestore(const QJsonObject& save) override;

public slots:
    void undo() override;
    void redo() override;
    void clear();
    void select(int index);

    /// A stroke paints every cell on the way from one place to the next, and is one undo step.
    /// Places may lie outside the map.
    void beginStroke(QPoint place, madang::tilt::Cell brush);
    void continueStroke(QPoint place);

    /// Shrinking and growing again cuts nothing, as long as no other change comes between.
    void resize(QSize size);

    /// Takes a title letter by letter, so that it is saved while it is typed. Together they are one undo step.
    void rename(const QString& title);

    /// Like setMap(), but one such change after another is a single undo step.
    void rearrange(const madang::tilt::Map& edited);

    /// Ends a stroke, a rearranging or the typing of a title. Any other change ends it too.
    void endGesture();

    void setMap(const madang::tilt::Map& edited);

    /// After the current map, or else at the given place. False if the file would hold too many.
    bool add(const madang::tilt::Level& added, std::optional<int> place = {});

    /// Each does nothing where it cannot be done: the last map stays.
    void moveCurrent(int by);
    void removeCurrent();

    /// `order` lists the present places of all the maps, as they should follow one another.
    void reorder(const QList<int>& order);

    /// Puts one or more maps in the place of the current one. False if the file would hold too many.
    bool replaceCurrent(const QList<madang::tilt::Level>& incoming);

signals:
    /// A map, a title or the order of the maps has changed.
    void edited();
    void selected();

private:
    struct Stroke {
        tilt::Cell brush;
        QPoint last;
        tilt::Map before;
    };

    struct Resizing {
        tilt::Map whole;
    };

    struct Rearranging {
        tilt::Map before;
    };

    struct Typing {
        QString before;
    };

    /// The gesture of this kind that is under way, or else `fresh`.
    template <class Gesture>
    Gesture continued(const Gesture& fresh) const {
        return std::holds_alternative<Gesture>(m_gesture) ? std::get<Gesture>(m_gesture) : fresh;
    }

    /// Drops the undo step that the gesture has made so far, for a longer one to take its place.
    void takeBackGesture();

    void announce(void (MapDocument::*signal)());
    void takeVersion(const QList<tilt::Level>& version, const FileLink& from);
    void apply(Pack pack);
    void paintAlong(const QList<QPoint>& places);

    History<Pack> m_history;
    QList<tilt::Level> m_saved; ///< what would be left if the changes were dropped
    FileLink m_link;
    int m_loads = 0; ///< tells a save that ends late whether this is still its document
    std::variant<std::monostate, Stroke, Resizing, Rearranging, Typing> m_gesture;
};

} // namespace madang::editor
