#pragma once

#include "games/editor/model/map_document.h"
#include "games/tilt/view/map_import.h"
#include "widgets/page/page.h"

namespace madang::editor {

/// Brings maps into the pack, and sorts it. It says on the page what could not be done.
class PackEditing : public QObject {
    Q_OBJECT

public:
    PackEditing(MapDocument& document, Page& page);

    /// After the current map, or else at the given place.
    void addBlank(std::optional<int> place = {});
    void duplicate();

    /// What these bring takes the place of the current map.
    void pasteMaps();
    void askForNumbers();

    void sortByDifficulty();
    bool isSorting() const { return m_sorting.isRunning(); }

signals:
    void added();
    /// Maps were read, and are about to take the place of the current one.
    void mapsArriving();
    /// Sorting has begun or ended.
    void progressed();

private:
    void add(const tilt::Level& level, std::optional<int> place);
    void replaceCurrent(const QList<tilt::Level>& levels);
    void refuseMoreMaps();
    void stopSorting();
    void takeOrder(const QList<tilt::Level>& sorted, const QList<int>& order);

    MapDocument& m_document;
    Page& m_page;
    tilt::MapImport m_import;
    Job m_sorting;
};

} // namespace madang::editor
