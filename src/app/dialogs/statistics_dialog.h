#pragma once

#include "core/storage/records.h"

#include <QDialog>

namespace Ui {
class StatisticsDialog;
}

namespace madang {

/// Every game's record in one place.
class StatisticsDialog : public QDialog {
    Q_OBJECT

public:
    StatisticsDialog(Records& records, QWidget* parent);
    ~StatisticsDialog() override;

private:
    std::unique_ptr<Ui::StatisticsDialog> m_ui;
};

} // namespace madang
