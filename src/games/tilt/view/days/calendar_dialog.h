#pragma once

#include "games/tilt/model/star_book.h"

#include <QDialog>

#include <memory>

namespace Ui {
class CalendarDialog;
}

namespace madang::tilt {

/// The stars of each day and the run of days. It is accepted to play the chosen one.
class CalendarDialog : public QDialog {
    Q_OBJECT

public:
    CalendarDialog(const StarBook& book, QDate today, QWidget* parent);
    ~CalendarDialog() override;

    QDate day() const;

private:
    void showMonth();
    void showDay();

    std::unique_ptr<Ui::CalendarDialog> m_ui;
    const StarBook& m_book;
};

} // namespace madang::tilt
