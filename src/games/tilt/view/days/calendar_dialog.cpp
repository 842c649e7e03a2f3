#include "games/tilt/view/days/calendar_dialog.h"

#include "games/tilt/model/daily.h"
#include "games/tilt/words/tilt_words.h"
#include "ui_calendar_dialog.h"
#include "widgets/page/dialogs.h"

#include <QClipboard>

namespace madang::tilt {

CalendarDialog::CalendarDialog(const StarBook& book, QDate today, QWidget* parent)
    : QDialog(parent), m_ui(std::make_unique<Ui::CalendarDialog>()), m_book(book) {
    m_ui->setupUi(this);
    nameAction(m_ui->buttons, tr("&Play"));
    const int run = runOfDays(book, today);
    m_ui->run->setText(run > 1 ? tr("%n day(s) in a row", nullptr, run) : tr("Easy on Monday, hard on Sunday"));
    m_ui->calendar->showStars(book, today);
    m_ui->calendar->setSelectedDate(today);
    m_ui->calendar->setFocus();
    connect(m_ui->earlierButton, &QToolButton::clicked, m_ui->calendar, &QCalendarWidget::showPreviousMonth);
    connect(m_ui->laterButton, &QToolButton::clicked, m_ui->calendar, &QCalendarWidget::showNextMonth);
    connect(m_ui->calendar, &QCalendarWidget::currentPageChanged, this, &CalendarDialog::showMonth);
    connect(m_ui->calendar, &QCalendarWidget::selectionChanged, this, &CalendarDialog::showDay);
    connect(m_ui->calendar, &QCalendarWidget::activated, m_ui->buttons->button(QDialogButtonBox::Ok),
            &QPushButton::click);
    connect(m_ui->copyButton, &QPushButton::clicked, this, [this] {
        const QString line = lineForChat(day(), m_book.bestOn(day()).value_or(Solve()));
        QGuiApplication::clipboard()->setText(line);
        m_ui->day->setText(tr("Copied: %1").arg(line));
    });
    showMonth();
    showDay();
}

CalendarDialog::~CalendarDialog() = default;

QDate CalendarDialog::day() const {
    return m_ui->calendar->selectedDate();
}

void CalendarDialog::showMonth() {
    const QDate first(m_ui->calendar->yearShown(), m_ui->calendar->monthShown(), 1);
    m_ui->month->setText(locale().toString(first, tr("MMMM yyyy", "a format of QDate")));
}

void CalendarDialog::showDay() {
    const std::optional<Solve> best = m_book.bestOn(day());
    const bool isOpen = m_ui->calendar->isOpen(day());
    m_ui->buttons->button(QDialogButtonBox::Ok)->setEnabled(isOpen);
    m_ui->copyButton->setEnabled(best.has_value());
    m_ui->day->setText(best     ? tr("Solved in %n move(s): %1", nullptr, best->moves).arg(describe(*best))
                       : isOpen ? tr("Ready to play. Earlier days count too.")
                                : tr("This puzzle comes on its day."));
}

} // namespace madang::tilt
