#pragma once

#include "games/bridge/model/set/bridge_table.h"

#include <QListView>

namespace madang::bridge {

/// The boards of the set, each with its contract. A click shows one, and a drag moves it.
class BoardList : public QListView {
    Q_OBJECT

public:
    explicit BoardList(QWidget* parent = nullptr);

    void setTable(BridgeTable& table);
    /// Brings the rows and the highlight in line with the table.
    void showSet();

protected:
    void currentChanged(const QModelIndex& current, const QModelIndex& previous) override;
    void dropEvent(QDropEvent* event) override;

private:
    class Rows;

    BridgeTable* m_table = nullptr;
    Rows* m_rows = nullptr;
    bool m_showing = false;
};

} // namespace madang::bridge
