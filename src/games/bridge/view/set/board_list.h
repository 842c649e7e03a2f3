#pragma once

#include "games/bridge/model/set/preferences.h"
#include "games/bridge/model/set/set_document.h"

#include <QListView>

namespace madang::bridge {

/// The boards of the set, each with its contract. A click shows one, and a drag moves it.
class BoardList : public QListView {
    Q_OBJECT

public:
    explicit BoardList(QWidget* parent = nullptr);

    void follow(SetDocument& document, const BridgePreferences& preferences);
    /// Brings the rows and the highlight in line with the document.
    void showSet();

protected:
    void currentChanged(const QModelIndex& current, const QModelIndex& previous) override;
    void dropEvent(QDropEvent* event) override;

private:
    class Rows;

    SetDocument* m_document = nullptr;
    Rows* m_rows = nullptr;
    bool m_showing = false;
};

} // namespace madang::bridge
