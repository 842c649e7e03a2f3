#pragma once

#include "games/bridge/model/bridge_table.h"

#include <QDialog>

namespace Ui {
class DealDialog;
}

namespace madang::bridge {

class ConditionForm;

/// How many boards to deal, and to what conditions. A simple clash is named while it is being entered.
class DealDialog : public QDialog {
    Q_OBJECT

public:
    DealDialog(const DealRequest& last, QWidget* parent);
    ~DealDialog() override;

    DealRequest request() const;

private:
    void review();

    std::unique_ptr<Ui::DealDialog> m_ui;
    BySeat<ConditionForm*> m_forms{};
};

} // namespace madang::bridge
