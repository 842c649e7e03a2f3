#pragma once

#include "games/editor/model/selection.h"
#include "widgets/page/page.h"

#include <QCoreApplication>

namespace madang::editor {

/// Copies, pastes, turns and mirrors cells of the drawing. It says on the page when there is no room.
class CellEditing {
    Q_DECLARE_TR_FUNCTIONS(CellEditing)

public:
    CellEditing(MapDocument& document, Selection& selection, Page& page)
        : m_document(document), m_selection(selection), m_page(page) {}

    /// Empty if the clipboard holds anything but cells that were copied here.
    static std::optional<Patch> patchOnClipboard();

    /// Something must be marked.
    void copy();
    void paste(const Patch& patch, QPoint corner);

    /// These act on what is marked, or else on the whole map.
    void turn();
    void mirror();

private:
    void sayNoRoom();

    MapDocument& m_document;
    Selection& m_selection;
    Page& m_page;
};

} // namespace madang::editor
