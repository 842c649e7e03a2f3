#include "app/window/window_notices.h"

#include "widgets/style/scale.h"

namespace madang {

WindowNotices::WindowNotices(QWidget& area)
    : m_general(new NoticeBar(&area)), m_aboutQuitting(new NoticeBar(&area)), m_aboutGuests(new NoticeBar(&area)) {
    m_general->setObjectName("notice");
    for (const NoticeBar* bar : {m_general, m_aboutQuitting, m_aboutGuests}) {
        connect(bar, &NoticeBar::closed, this, &WindowNotices::closed);
        connect(bar, &NoticeBar::reshaped, this, &WindowNotices::place);
    }
}

bool WindowNotices::isShowing() const {
    return m_general->isVisible() || m_aboutQuitting->isVisible();
}

void WindowNotices::dismissFirst() {
    (m_general->isVisible() ? m_general : m_aboutQuitting)->dismiss();
}

void WindowNotices::place() {
    int bottom = m_general->parentWidget()->height();
    for (NoticeBar* bar : {m_aboutGuests, m_general, m_aboutQuitting}) {
        if (bar->isHidden())
            continue;
        const QSize size = bar->sizeWithin({bar->window()->width() * 2 / 3, scaled(80)});
        bottom -= size.height();
        bar->setGeometry({QPoint(scaled(4), bottom), size});
    }
}

} // namespace madang
