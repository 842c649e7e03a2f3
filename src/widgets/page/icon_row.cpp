#include "widgets/page/icon_row.h"

#include "widgets/style/scale.h"
#include "widgets/style/theme.h"

#include <QEvent>
#include <QHBoxLayout>
#include <QMenu>
#include <QPainter>

namespace madang {

IconRow::IconRow(QWidget* parent) : QWidget(parent), m_more(new QMenu(this)) {
    auto* row = new QHBoxLayout(this);
    row->setSpacing(0);
    followScale(this, [row] { row->setContentsMargins(scaled(6), scaled(6), scaled(6), scaled(5)); });
    m_more->setObjectName("moreMenu");
    connect(add({"moreButton", Icon::More, [] { return tr("More"); }}), &QAbstractButton::clicked, this,
            &IconRow::showMore);
}

QAbstractButton* IconRow::add(const IconEntry& entry) {
    Q_ASSERT(m_entries.size() <= mostIcons);
    auto* button = new IconButton(entry.icon, IconButton::Caption::Below, this);
    button->setObjectName(entry.name);
    button->setText(entry.label());
    const int place = std::max(0, static_cast<int>(m_entries.size()) - 1);
    m_entries.insert(place, {button, entry.label, entry.action});
    static_cast<QHBoxLayout*>(layout())->insertWidget(place, button, 1);
    return button;
}

void IconRow::setShown(const QAction* action, bool shown) {
    for (const Entry& entry : std::as_const(m_entries)) {
        if (entry.action == action)
            entry.button->setVisible(shown);
    }
}

void IconRow::setMore(const QList<QAction*>& actions) {
    fillMenu(*m_more, actions);
}

void IconRow::showMore() {
    const QSize menu = m_more->sizeHint();
    m_more->popup(mapToGlobal(QPoint(width() - menu.width() - scaled(6), -menu.height())));
}

void IconRow::changeEvent(QEvent* event) {
    QWidget::changeEvent(event);
    if (event->type() == QEvent::LanguageChange) {
        for (const Entry& entry : std::as_const(m_entries))
            entry.button->setText(entry.label());
    }
}

void IconRow::paintEvent(QPaintEvent*) {
    QPainter(this).fillRect(0, 0, width(), 1, theme().line);
}

void fillMenu(QMenu& menu, const QList<QAction*>& actions) {
    menu.clear();
    for (QAction* action : actions) {
        if (action)
            menu.addAction(action);
        else
            menu.addSeparator();
    }
}

} // namespace madang
