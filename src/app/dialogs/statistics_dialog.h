#pragma once

#include "app/people/people_at_home.h"
#include "core/people/records.h"

#include <QDialog>

namespace Ui {
class StatisticsDialog;
}

namespace madang {

/// One person's record at every game, and who leads between any two people.
class StatisticsDialog : public QDialog {
    Q_OBJECT

public:
    StatisticsDialog(Records& records, const PeopleAtHome& people, QWidget* parent);
    ~StatisticsDialog() override;

private:
    std::unique_ptr<Ui::StatisticsDialog> m_ui;
};

} // namespace madang
