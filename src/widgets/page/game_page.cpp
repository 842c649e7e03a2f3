#include "widgets/page/game_page.h"

#include "ui_game_page.h"
#include "widgets/page/keys.h"
#include "widgets/page/messages/confetti.h"
#include "widgets/page/tab_order.h"
#include "widgets/style/scale.h"

#include <QApplication>
#include <QKeyEvent>
#include <QPushButton>

namespace madang {

GamePage::GamePage(QWidget* parent) : QWidget(parent), m_ui(std::make_unique<Ui::GamePage>()) {
    m_ui->setupUi(this);
    m_ui->panel->setBackgroundRole(QPalette::Base);
    m_ui->panel->setAutoFillBackground(true);
    m_ui->scroller->viewport()->setAutoFillBackground(false);
    m_ui->panelContent->setAutoFillBackground(false);
    followScale(this, [this] { fitPanel(); });

    undoAction()->setShortcuts(QKeySequence::Undo);
    QList<QKeySequence> redoKeys = QKeySequence::keyBindings(QKeySequence::Redo);
    if (const QKeySequence widelyKnown(Qt::CTRL | Qt::Key_Y); !redoKeys.contains(widelyKnown))
        redoKeys.append(widelyKnown);
    redoAction()->setShortcuts(redoKeys);
    addToMenu(Menu::Edit, {undoAction(), redoAction()});

    connect(&m_playback, &Playback::idle, this, &GamePage::refresh);
    connect(&m_errands, &Errands::progressed, this, &GamePage::refresh);
    connect(openAction(), &QAction::triggered, this, &GamePage::openRequested);
    connect(&stage().advice(), &NoticeBar::closed, this, &GamePage::focusBoard);
    connect(&banner(), &Banner::chosen, this, &GamePage::focusBoard);
    connect(&notice(), &NoticeBar::closed, this, &GamePage::focusBoard);
}

GamePage::~GamePage() = default;

void GamePage::setUp(Model& pageModel, QWidget* content) {
    m_model = &pageModel;
    stage().setContent(content);
    orderTabsByLayout({content, &banner(), &stage().advice(), &notice(), m_ui->panel});
    setFocusProxy(content);
    returnFocusAfterClicks(*this);

    connect(m_model, &Model::switched, &notice(), &NoticeBar::clear);
    connect(m_model, &Model::switched, this, &GamePage::jumpToModel);
    connect(m_model, &Model::rewound, this, &GamePage::jumpToModel);
    connect(m_model, &Model::changed, this, [this] {
        if (m_tip) {
            m_tip.reset();
            QMetaObject::invokeMethod(this, &GamePage::updateAdvice, Qt::QueuedConnection);
        }
    });
    connect(undoAction(), &QAction::triggered, m_model, &Model::undo);
    connect(redoAction(), &QAction::triggered, m_model, &Model::redo);
    retranslate();
    jumpToModel();
}

void GamePage::fitPanel() {
    m_ui->panel->setFixedWidth(std::clamp(width() * 3 / 10, scaled(300), scaled(330)));
    m_ui->contentColumn->setContentsMargins(scaled(20), scaled(16), scaled(20), scaled(12));
}

void GamePage::setIcons(const QList<IconEntry>& icons, const QList<QAction*>& underMore) {
    for (const IconEntry& entry : icons)
        bind(m_ui->icons->add(entry.name, entry.icon, entry.label), entry.action);
    m_ui->icons->setMore(underMore);
}

GamePage::IconEntry GamePage::undoIcon() const {
    return {"undoButton", Icon::Undo, [] { return tr("Undo", "a move"); }, undoAction()};
}

GamePage::IconEntry GamePage::hintIcon(QAction* hint) {
    return {"hintButton", Icon::Hint, [] { return tr("Hint"); }, hint};
}

void GamePage::showScreen(QWidget* screen) {
    if (m_screen == screen)
        return;
    QWidget* leaving = m_screen ? m_screen : m_ui->playScreen;
    QWidget* coming = screen ? screen : m_ui->playScreen;
    m_screen = screen;
    m_ui->screens->addWidget(coming);
    leaving->hide();
    coming->show();
    setFocusProxy(screen ? screen : &stage());
    focusBoard();
    emit menusChanged();
}

QList<QAction*> GamePage::actionsIn(Menu menu) const {
    return (innerPage() ? innerPage() : this)->m_menus.value(menu);
}

void GamePage::showTip(const Phrase& tip) {
    m_tip = Notice{Tone::Info, tip};
    updateAdvice();
}

void GamePage::updateAdvice() {
    const std::optional<Notice> now = warning() ? warning() : advice();
    stage().advice().keep(now ? now : m_tip);
}

void GamePage::jumpToModel() {
    m_playback.clear();
    qDeleteAll(findChildren<Confetti*>());
    showModel();
    refresh();
}

QWidget* GamePage::controls() const {
    return m_ui->controls;
}

QAction* GamePage::undoAction() const {
    return m_ui->undoAction;
}

QAction* GamePage::redoAction() const {
    return m_ui->redoAction;
}

QAction* GamePage::openAction() const {
    return m_ui->openAction;
}

NoticeBar& GamePage::notice() const {
    const Stage* other = innerPage() ? &innerPage()->stage() : qobject_cast<Stage*>(m_screen);
    return (other ? *other : stage()).notice();
}

Stage& GamePage::stage() const {
    return *m_ui->stage;
}

void GamePage::setFolder(const QString& path) {
    m_folder = path;
    emit folderChanged(path);
}

void GamePage::focusBoard() {
    setFocus(Qt::OtherFocusReason);
}

bool GamePage::dismissOverlay() {
    if (innerPage() && innerPage()->dismissOverlay())
        return true;
    // In full screen Esc leaves that first, so that a projector does not switch to what is behind the screen.
    if (notice().isVisible())
        notice().dismiss();
    else if (m_screen && !window()->isFullScreen())
        leaveScreen();
    else if (stage().advice().isVisible())
        stage().advice().dismiss();
    else if (banner().isVisible())
        banner().putAside();
    else
        return false;
    return true;
}

void GamePage::bind(QAbstractButton* button, QAction* action) {
    connect(button, &QAbstractButton::clicked, action, &QAction::trigger);
    connect(action, &QAction::enabledChanged, button, [this, button](bool enabled) {
        if (!enabled && button->hasFocus())
            focusBoard();
        button->setEnabled(enabled);
    });
    button->setEnabled(action->isEnabled());
}

void GamePage::offer(QAction* action, QAbstractButton* button, const std::function<void()>& act) {
    action->setAutoRepeat(false);
    connect(action, &QAction::triggered, this, act);
    if (button)
        bind(button, action);
}

void GamePage::setHeading(const Heading& heading) {
    m_heading = heading;
    m_ui->place->setText(heading.place);
    m_ui->heading->setText(heading.title);
    m_ui->subheading->setText(heading.task);
    m_ui->subheading->setVisible(!heading.task.isEmpty());
}

void GamePage::complain(const Phrase& text) {
    notice().say({Tone::Bad, text});
}

void GamePage::celebrate() {
    Confetti::shower(m_ui->stage);
}

QString GamePage::undoText() const {
    return tr("&Undo", "a move");
}

void GamePage::refresh() {
    const Model::Step back = m_model->undoStep();
    const Model::Step ahead = m_model->redoStep();
    undoAction()->setEnabled(back != Model::Step::Nothing);
    redoAction()->setEnabled(ahead != Model::Step::Nothing);
    undoAction()->setText(back == Model::Step::NewGame ? tr("&Undo new game") : undoText());
    redoAction()->setText(ahead == Model::Step::NewGame ? tr("&Redo new game") : tr("&Redo"));
    // A held key stops at the edge of a game.
    undoAction()->setAutoRepeat(back == Model::Step::Move);
    redoAction()->setAutoRepeat(ahead == Model::Step::Move);
    updateControls();
    updateAdvice();
    emit documentChanged();
}

void GamePage::changeEvent(QEvent* event) {
    QWidget::changeEvent(event);
    if (event->type() == QEvent::LanguageChange && m_model) {
        m_ui->retranslateUi(this);
        retranslate();
        refresh();
    }
}

void GamePage::keyPressEvent(QKeyEvent* event) {
    if (!m_screen && isEnter(*event) && !event->isAutoRepeat() && !qobject_cast<QAbstractButton*>(focusWidget())) {
        m_playback.finish();
        banner().triggerMain();
    } else {
        QWidget::keyPressEvent(event);
    }
}

void GamePage::resizeEvent(QResizeEvent*) {
    fitPanel();
}

} // namespace madang
