#include "games/editor/view/actions/cell_editing.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QMimeData>

namespace madang::editor {
namespace {

constexpr auto patchType = "application/x-madang-cells";

} // namespace

std::optional<Patch> CellEditing::patchOnClipboard() {
    const QMimeData* copied = QGuiApplication::clipboard()->mimeData();
    return copied ? Patch::fromText(QString::fromLatin1(copied->data(patchType))) : std::nullopt;
}

void CellEditing::copy() {
    auto* copied = new QMimeData;
    copied->setText(m_selection.content().text());
    copied->setData(patchType, copied->text().toLatin1());
    QGuiApplication::clipboard()->setMimeData(copied);
    m_page.say({Tone::Good, [] { return tr("Copied. Select a cell, and paste it there."); }});
}

void CellEditing::paste(const Patch& patch, QPoint corner) {
    const bool hadRoom = m_selection.paste(patch, corner);
    if (!hadRoom)
        sayNoRoom();
}

void CellEditing::turn() {
    if (!m_selection.area())
        return m_document.setMap(m_document.map().turnedClockwise());
    const bool hadRoom = m_selection.turn();
    if (!hadRoom)
        sayNoRoom();
}

void CellEditing::mirror() {
    if (m_selection.area())
        m_selection.mirror();
    else
        m_document.setMap(m_document.map().mirrored());
}

void CellEditing::sayNoRoom() {
    m_page.say({Tone::Bad, [] { return tr("This map has no room for that."); }});
}

} // namespace madang::editor
