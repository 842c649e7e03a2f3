#include "widgets/page/notice_bar.h"

#include "widgets/board/painting.h"
#include "widgets/style/theme.h"

#include <QEvent>
#include <QHBoxLayout>
#include <QPushButton>

namespace madang {

NoticeBar::NoticeBar(QWidget* parent) : QFrame(parent), m_label(new PlainLabel(this)) {
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(12, 5, 6, 5);
    row->addWidget(m_label, 1);
    // All are made now, so that they have their place when the tab order is set.
    for (int index = 0; index <= Notice::mostChoices; ++index) {
        auto* button = new QPushButton(this);
        button->setFocusPolicy(Qt::TabFocus);
        connect(button, &QPushButton::clicked, this, [this, index] { choose(index); });
        row->addWidget(button);
        m_buttons.append(button);
    }
    hide();
}

void NoticeBar::say(const Notice& notice) {
    m_notices = {notice};
    showFirst();
}

void NoticeBar::enqueue(const Notice& notice) {
    m_notices.append(notice);
    showFirst();
}

void NoticeBar::clear() {
    m_notices.clear();
    showFirst();
}

void NoticeBar::dismiss() {
    if (!m_notices.isEmpty())
        choose(m_notices.first().choices.size());
}

void NoticeBar::precedeInTabOrder(QWidget* next) {
    setTabOrder(m_buttons.last(), next);
}

QString NoticeBar::text() const {
    return m_label->text();
}

void NoticeBar::showFirst() {
    if (m_notices.isEmpty()) {
        hide();
        m_label->clear();
        for (QPushButton* button : std::as_const(m_buttons))
            button->setText({});
        return;
    }
    const Notice& notice = m_notices.first();
    m_label->setText(notice.text());
    Q_ASSERT(notice.choices.size() <= Notice::mostChoices);
    for (qsizetype index = 0; index < m_buttons.size(); ++index) {
        m_buttons[index]->setVisible(index <= notice.choices.size());
        m_buttons[index]->setText(index < notice.choices.size() ? notice.choices[index].label() : tr("Close"));
    }
    show();
    update();
}

void NoticeBar::choose(qsizetype index) {
    const Notice notice = m_notices.takeFirst();
    showFirst();
    emit closed();
    if (index < notice.choices.size())
        notice.choices[index].act();
}

void NoticeBar::changeEvent(QEvent* event) {
    QFrame::changeEvent(event);
    if (event->type() == QEvent::LanguageChange)
        showFirst();
}

void NoticeBar::paintEvent(QPaintEvent*) {
    if (m_notices.isEmpty())
        return;
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const Tint& tint = tintOf(m_notices.first().tone);
    fillRounded(painter, contentsRect(), 10, tint.ground);
    outlineRounded(painter, contentsRect(), 10, faded(tint.ink, 0.35), 1);
}

} // namespace madang
