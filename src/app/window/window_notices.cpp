#include "app/window/window_notices.h"

#include "widgets/style/scale.h"

#include <QTabBar>

namespace madang {

WindowNotices::WindowNotices(QWidget& area, const QTabBar& tabBar)
    : m_tabBar(tabBar), m_general(new NoticeBar(&area)), m_aboutQuitting(new NoticeBar(&area)),
      m_aboutGuests(new NoticeBar(&area)) {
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
    int top = m_tabBar.sizeHint().height();
    for (NoticeBar* bar : {m_aboutGuests, m_general, m_aboutQuitting}) {
        if (bar->isHidden())
            continue;
        bar->setGeometry({QPoint(scaled(10), top), bar->sizeWithin(bar->window()->width() * 2 / 3)});
        top += bar->height();
    }
}

} // namespace madang
