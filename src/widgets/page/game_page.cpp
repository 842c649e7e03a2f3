#include "widgets/page/game_page.h"

#include "widgets/page/keys.h"
#include "widgets/page/messages/confetti.h"
#include "widgets/page/tab_order.h"
#include "widgets/style/scale.h"

#include <QAbstractButton>
#include <QHBoxLayout>

namespace madang {

GamePage::GamePage(QWidget* parent)
    : Page(parent), m_stage(new Stage), m_panel(new Panel), m_openAction(new QAction(this)), m_history(this),
      m_playback(this) {
    auto* home = new QWidget(this);
    auto* row = new QHBoxLayout(home);
    row->setContentsMargins({});
    row->setSpacing(0);
    row->addWidget(m_stage);
    row->addWidget(m_panel);
    home->setFocusProxy(m_stage);
    setHome(home, *m_stage);
    followScale(this, [this] { m_panel->fitTo(width()); });

    connect(m_openAction, &QAction::triggered, this, &Page::openRequested);
    addToMenu(Menu::Edit, {m_history.undo(), m_history.redo()});
    connect(m_history.undo(), &QAction::triggered, this, &GamePage::undo);
    connect(m_history.redo(), &QAction::triggered, this, &GamePage::redo);
}

void GamePage::setUp(Model& pageModel, QWidget* content) {
    m_model = &pageModel;
    m_stage->setContent(content);
    orderTabsByLayout(m_stage->parts() << m_panel);
    returnFocusAfterClicks(*this);

    connect(&m_playback, &Playback::idle, this, &GamePage::refresh);
    connect(&errands(), &Errands::progressed, this, &GamePage::refresh);
    connect(m_model, &Model::switched, &m_stage->notice(), &NoticeBar::clear);
    connect(m_model, &Model::switched, this, &GamePage::jumpToModel);
    connect(m_model, &Model::rewound, this, &GamePage::jumpToModel);
    connect(m_model, &Model::changed, this, [this] { m_stage->setTip({}); });
    retranslate();
    jumpToModel();
}

void GamePage::setIcons(const QList<IconEntry>& icons, const QList<QAction*>& underMore) {
    for (const IconEntry& entry : icons)
        bind(m_panel->icons().add(entry), entry.action);
    m_panel->icons().setMore(underMore);
}

IconEntry GamePage::undoIcon() const {
    return {"undoButton", Icon::Undo, [] { return tr("Undo", "a move"); }, m_history.undo()};
}

IconEntry GamePage::hintIcon(QAction* hint) {
    return {"hintButton", Icon::Hint, [] { return tr("Hint"); }, hint};
}

void GamePage::jumpToModel() {
    m_playback.clear();
    qDeleteAll(findChildren<Confetti*>());
    showModel();
    refresh();
}

void GamePage::refresh() {
    m_openAction->setText(tr("&Open…"));
    m_history.follow(*m_model);
    updateControls();
    m_stage->advise(advice());
    emit documentChanged();
}

void GamePage::changeEvent(QEvent* event) {
    Page::changeEvent(event);
    if (event->type() == QEvent::LanguageChange && m_model) {
        retranslate();
        refresh();
    }
}

void GamePage::keyPressEvent(QKeyEvent* event) {
    if (!showsSubpage() && isEnter(*event) && !event->isAutoRepeat() &&
        !qobject_cast<QAbstractButton*>(focusWidget())) {
        m_playback.finish();
        m_stage->result().triggerMain();
    } else {
        Page::keyPressEvent(event);
    }
}

void GamePage::resizeEvent(QResizeEvent*) {
    m_panel->fitTo(width());
}

} // namespace madang
