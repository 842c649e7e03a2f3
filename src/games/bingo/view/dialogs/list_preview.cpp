#include "games/bingo/view/dialogs/list_preview.h"

#include "core/words/shortened.h"
#include "widgets/style/labels.h"
#include "widgets/style/theme.h"

#include <QFont>

#include <algorithm>

namespace madang::bingo {

void ListPreview::setList(const WordList& list) {
    beginResetModel();
    m_list = list;
    endResetModel();
}

QModelIndex ListPreview::refusedCell() const {
    const auto refused = m_list.uses.keys(CellUse::Refused);
    if (refused.isEmpty())
        return {};
    const auto [row, column] = std::ranges::min(refused);
    return index(row + ankiLineCount(), column);
}

int ListPreview::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : ankiLineCount() + static_cast<int>(m_list.table.rows.size());
}

int ListPreview::columnCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : std::clamp(m_list.table.columnCount, 1, mostColumnsShown);
}

QString ListPreview::textAt(const QModelIndex& index) const {
    if (index.row() < ankiLineCount())
        return index.column() == 0 ? m_list.table.anki.lines[index.row()] : QString();
    return m_list.table.rows[index.row() - ankiLineCount()].cells.value(index.column());
}

QVariant ListPreview::data(const QModelIndex& index, int role) const {
    const CellUse use = m_list.useOf(index.row() - ankiLineCount(), index.column());
    switch (role) {
    case Qt::DisplayRole: return shortened(textAt(index), longestWord);
    case Qt::ToolTipRole:
        return textAt(index).isEmpty() ? QString() : plainToolTip(shortened(textAt(index), 2 * longestClue));
    case Qt::AccessibleDescriptionRole: return use == CellUse::PassedOver ? tr("Passed over") : QString();
    case Qt::ForegroundRole:
        return use == CellUse::Refused ? theme().bad.ink : use == CellUse::PassedOver ? theme().quiet : theme().text;
    case Qt::BackgroundRole:
        return use == CellUse::Refused ? theme().bad.ground : use == CellUse::PassedOver ? theme().well : theme().panel;
    case Qt::FontRole: {
        QFont font;
        font.setStrikeOut(use == CellUse::PassedOver);
        font.setUnderline(use == CellUse::Refused);
        font.setBold(use == CellUse::Word);
        return font;
    }
    default: return {};
    }
}

QVariant ListPreview::headerData(int section, Qt::Orientation orientation, int role) const {
    if (role != Qt::DisplayRole)
        return {};
    if (orientation == Qt::Vertical)
        return section < ankiLineCount() ? QString() : QString::number(section - ankiLineCount() + 1);
    const ListLayout& layout = m_list.layout;
    const bool isEveryCell =
        layout.wordColumn == noColumn && section != layout.numberColumn && layout.filledColumns.contains(section);
    if (section == layout.wordColumn || isEveryCell)
        return tr("Word");
    return section == layout.clueColumn ? tr("Clue") : tr("Column %1").arg(section + 1);
}

} // namespace madang::bingo
