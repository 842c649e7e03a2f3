#include "games/tilt/view/days/star_calendar.h"

#include "games/tilt/view/map_painting.h"
#include "widgets/board/painting.h"
#include "widgets/style/scale.h"
#include "widgets/style/theme.h"

#include <QTextCharFormat>

namespace madang::tilt {

StarCalendar::StarCalendar(QWidget* parent) : QCalendarWidget(parent) {
    setFirstDayOfWeek(Qt::Monday); // so that each row goes from easy to hard
    setVerticalHeaderFormat(NoVerticalHeader);
    setDateEditEnabled(false);
    setNavigationBarVisible(false); // it puts the month before the year in every language
    QTextCharFormat plain;
    plain.setForeground(theme().quiet);
    for (int weekday = Qt::Monday; weekday <= Qt::Sunday; ++weekday)
        setWeekdayTextFormat(static_cast<Qt::DayOfWeek>(weekday), plain);
}

void StarCalendar::showStars(const StarBook& book, QDate today) {
    m_book = &book;
    m_today = today;
    updateCells();
}

void StarCalendar::paintCell(QPainter* painter, const QRect& rect, QDate day) const {
    const PainterScope scope(*painter);
    painter->setRenderHint(QPainter::Antialiasing);
    painter->fillRect(rect, theme().panel);
    const QRectF tile = inset(rect, 2);
    const std::optional<Solve> best = m_book ? m_book->bestOn(day) : std::nullopt;
    painter->setOpacity(day.month() == monthShown() ? 1 : 0.45);
    if (isOpen(day))
        fillRounded(*painter, tile, scaled(8), day == m_today ? theme().info.ground : theme().well);
    if (day == selectedDate())
        outlineRounded(*painter, inset(tile, 1), scaled(8), theme().accent, 2);
    const QRectF upper(tile.topLeft(), QSizeF(tile.width(), tile.height() * 0.6));
    drawLabel(*painter, best ? upper : tile, QString::number(day.day()),
              {static_cast<double>(textSize()), isOpen(day) ? theme().text : theme().disabled,
               day == m_today ? QFont::Bold : QFont::Normal});
    if (best)
        paintStars(*painter, {tile.left() + 6, upper.bottom() - 2, tile.width() - 12, tile.height() * 0.32}, best);
}

} // namespace madang::tilt
