#include "widgets/page/game_page.h"

#include "ui_game_page.h"
#include "widgets/page/confetti.h"
#include "widgets/page/keys.h"
#include "widgets/page/tab_order.h"

#include <QApplication>
#include <QComboBox>
#include <QKeyEvent>
#include <QPushButton>

namespace madang {
namespace {

constexpr double panelWidthInLines = 13.8;

} // namespace

GamePage::GamePage(QWidget* parent) : QWidget(parent), m_ui(std::make_unique<Ui::GamePage>()) {
    m_ui->setupUi(this);
    setBackgroundRole(QPalette::Window);
    m_ui->scroller->viewport()->setAutoFillBackground(false);
    m_ui->panelContent->setAutoFillBackground(false);
    m_ui->panel->setFixedWidth(qRound(fontMetrics().height() * panelWidthInLines));
    m_banner = new Banner(m_ui->stage);

    undoAction()->setShortcuts(QKeySequence::Undo);
    QList<QKeySequence> redoKeys = QKeySequence::keyBindings(QKeySequence::Redo);
    if (const QKeySequence widelyKnown(Qt::CTRL | Qt::Key_Y); !redoKeys.contains(widelyKnown))
        redoKeys.append(widelyKnown);
    redoAction()->setShortcuts(redoKeys);
    addToMenu(Menu::Edit, {undoAction(), redoAction()});

    connect(&m_playback, &Playback::idle, this, &GamePage::refresh);
    connect(&m_errands, &Errands::progressed, this, &GamePage::refresh);
    connect(m_banner, &Banner::chosen, this, &GamePage::focusBoard);
    connect(m_ui->notice, &NoticeBar::closed, this, &GamePage::focusBoard);
}

GamePage::~GamePage() = default;

void GamePage::setUp(Model& pageModel, QWidget* stage) {
    m_model = &pageModel;
    m_ui->stageLayout->addWidget(stage);
    orderTabsByLayout(*this);
    setFocusProxy(stage);
    returnFocusAfterClicks();

    connect(m_model, &Model::switched, &notice(), &NoticeBar::clear);
    connect(m_model, &Model::switched, this, &GamePage::jumpToModel);
    connect(m_model, &Model::rewound, this, &GamePage::jumpToModel);
    connect(undoAction(), &QAction::triggered, m_model, &Model::undo);
    connect(redoAction(), &QAction::triggered, m_model, &Model::redo);
    retranslate();
    jumpToModel();
}

void GamePage::jumpToModel() {
    m_playback.clear();
    qDeleteAll(findChildren<Confetti*>());
    showModel();
    refresh();
}

void GamePage::returnFocusAfterClicks() {
    // Someone who came to a control with Tab keeps their place.
    for (QAbstractButton* button : findChildren<QAbstractButton*>()) {
        button->setFocusPolicy(Qt::TabFocus);
        connect(button, &QAbstractButton::pressed, this, [this, button] {
            if (!button->hasFocus())
                focusBoard();
        });
    }
    for (QComboBox* box : findChildren<QComboBox*>()) {
        box->setFocusPolicy(Qt::TabFocus);
        connect(box, &QComboBox::activated, this, [this, box] {
            if (!box->hasFocus())
                focusBoard();
        });
    }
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

NoticeBar& GamePage::notice() {
    return *m_ui->notice;
}

void GamePage::setFolder(const QString& path) {
    m_folder = path;
    emit folderChanged(path);
}

void GamePage::focusBoard() {
    setFocus(Qt::OtherFocusReason);
}

void GamePage::dismissNotice() {
    notice().dismiss();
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

void GamePage::setHeading(const QString& heading, const QString& subheading) {
    m_ui->heading->setText(heading);
    m_ui->subheading->setText(subheading);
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
    emit documentChanged();
}

void GamePage::changeEvent(QEvent* event) {
    QWidget::changeEvent(event);
    if (event->type() == QEvent::LanguageChange && m_model) {
        retranslate();
        refresh();
    }
}

void GamePage::keyPressEvent(QKeyEvent* event) {
    if (isEnter(*event) && !event->isAutoRepeat() && !qobject_cast<QAbstractButton*>(focusWidget())) {
        m_playback.finish();
        m_banner->triggerMain();
    } else {
        QWidget::keyPressEvent(event);
    }
}

} // namespace madang
