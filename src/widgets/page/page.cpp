#include "widgets/page/page.h"

#include "core/guests/session.h"

#include <QAbstractButton>
#include <QAction>
#include <QVBoxLayout>

namespace madang {

Page::Page(QWidget* parent) : QWidget(parent) {
    (new QVBoxLayout(this))->setContentsMargins({});
}

void Page::setHome(QWidget* home, Stage& stage) {
    m_home = home;
    m_homeStage = &stage;
    connect(&stage, &Stage::messageClosed, this, &Page::focusBoard);
    bringToFront(home);
}

void Page::bringToFront(QWidget* widget) {
    layout()->addWidget(widget);
    m_front = widget;
    widget->show();
    setFocusProxy(widget);
}

void Page::showSubpage(QWidget* subpage) {
    QWidget* coming = subpage ? subpage : m_home;
    if (m_front == coming)
        return;
    m_front->hide();
    bringToFront(coming);
    focusBoard();
    emit menusChanged();
}

QList<QAction*> Page::actionsIn(Menu menu) const {
    if (!frontPage())
        return m_menus.value(menu);
    const QList<QAction*> inFront = frontPage()->actionsIn(menu);
    return inFront.isEmpty() && menu == Menu::FileSave ? m_menus.value(menu) : inFront;
}

void Page::seatGuests() {
    if (frontPage())
        frontPage()->seatGuests();
    else
        session()->askOver();
}

NoticeBar& Page::notice() const {
    if (frontPage())
        return frontPage()->notice();
    const auto* stage = qobject_cast<Stage*>(m_front);
    return (stage ? stage : m_homeStage)->notice();
}

void Page::setFolder(Folder kind, const QString& path) {
    m_folders[kind] = path;
    emit folderChanged(kind, path);
}

void Page::focusBoard() {
    setFocus(Qt::OtherFocusReason);
}

bool Page::dismissOverlay() {
    const bool dismissedInFront = frontPage() ? frontPage()->dismissOverlay() : false;
    if (dismissedInFront)
        return true;
    // In full screen Esc leaves that first, so that a projector does not switch to what is behind the subpage.
    if (notice().isVisible())
        notice().dismiss();
    else if (showsSubpage() && !window()->isFullScreen())
        leaveSubpage();
    else
        return m_homeStage->dismissMessage();
    return true;
}

void Page::bind(QAbstractButton* button, QAction* action) {
    connect(button, &QAbstractButton::clicked, action, &QAction::trigger);
    connect(action, &QAction::enabledChanged, button, [this, button](bool enabled) {
        if (!enabled && button->hasFocus())
            focusBoard();
        button->setEnabled(enabled);
    });
    button->setEnabled(action->isEnabled());
}

void Page::offer(QAction* action, QAbstractButton* button, const std::function<void()>& act) {
    action->setAutoRepeat(false);
    connect(action, &QAction::triggered, this, act);
    if (button)
        bind(button, action);
}

} // namespace madang
