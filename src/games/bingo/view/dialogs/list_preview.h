#pragma once

#include "games/bingo/model/lists/word_list.h"

#include <QAbstractTableModel>

namespace madang::bingo {

/// Further columns are read, but are neither shown nor offered.
constexpr int mostColumnsShown = 40;

/// A word list as a table of all its cells, in which those that were passed over are grey and struck out.
class ListPreview : public QAbstractTableModel {
    Q_OBJECT

public:
    using QAbstractTableModel::QAbstractTableModel;

    const WordList& list() const { return m_list; }
    void setList(const WordList& list);

    /// The first cell that is refused, if any.
    QModelIndex refusedCell() const;

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    /// Anki's lines are shown above the rows, and have no numbers.
    int ankiLineCount() const { return static_cast<int>(m_list.table.anki.lines.size()); }
    QString textAt(const QModelIndex& index) const;

    WordList m_list;
};

} // namespace madang::bingo
