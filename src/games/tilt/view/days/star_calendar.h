#pragma once

#include "games/tilt/model/star_book.h"

#include <QCalendarWidget>

namespace madang::tilt {

/// A month of days, each with the stars of its puzzle.
class StarCalendar : public QCalendarWidget {
    Q_OBJECT

public:
    explicit StarCalendar(QWidget* parent = nullptr);

    /// The book must outlive it.
    void showStars(const StarBook& book, QDate today);
    /// Days up to today, and any that was solved before the clock was set back.
    bool isOpen(QDate day) const { return day <= m_today || (m_book && m_book->bestOn(day)); }

protected:
    void paintCell(QPainter* painter, const QRect& rect, QDate day) const override;

private:
    const StarBook* m_book = nullptr;
    QDate m_today;
};

} // namespace madang::tilt
