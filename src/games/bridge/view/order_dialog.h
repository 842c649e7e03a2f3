#pragma once

#include "games/bridge/model/bridge_table.h"

#include <QDialog>

namespace Ui {
class OrderDialog;
}

namespace madang::bridge {

class ConditionForm;

/// How many boards to deal, and to what conditions. A simple clash is named while it is being entered.
class OrderDialog : public QDialog {
    Q_OBJECT

public:
    OrderDialog(const Order& last, QWidget* parent);
    ~OrderDialog() override;

    Order order() const;

private:
    void review();

    std::unique_ptr<Ui::OrderDialog> m_ui;
    BySeat<ConditionForm*> m_forms{};
};

} // namespace madang::bridge
