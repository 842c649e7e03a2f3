#pragma once

#include "app/people/people_at_home.h"

#include <QDialog>

#include <memory>
#include <vector>

namespace Ui {
class PeopleDialog;
class PersonRow;
} // namespace Ui

namespace madang {

/// Adds, renames and removes people. Nothing happens until it is accepted.
class PeopleDialog : public QDialog {
    Q_OBJECT

public:
    PeopleDialog(PeopleAtHome& people, QWidget* parent);
    ~PeopleDialog() override;

private:
    struct Row {
        std::optional<PersonId> id;
        QWidget* widget;
        std::unique_ptr<Ui::PersonRow> ui;
    };

    QList<PeopleAtHome::Entry> entries() const;
    void addRow(const PeopleAtHome::Entry& entry);
    void addNewcomer();
    void askToRemove(QWidget* widget);
    void review();

    std::unique_ptr<Ui::PeopleDialog> m_ui;
    std::vector<Row> m_rows;
};

} // namespace madang
