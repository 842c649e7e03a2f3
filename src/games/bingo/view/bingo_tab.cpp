#include "games/bingo/view/bingo_tab.h"

#include "games/bingo/view/bingo_page.h"
#include "games/bingo/view/classroom/class_page.h"

#include <QEvent>

namespace madang::bingo {

BingoTab::BingoTab(PageHost& host, QWidget* parent)
    : Page(parent), m_room(host.room()), m_chance(host.newChance()),
      m_game(std::make_unique<BingoGame>(Chance(m_chance.bits()))), m_classAction(new QAction(this)),
      m_saveAction(new QAction(this)),
      m_tablePage(std::make_unique<BingoPage>(*m_game, Chance(m_chance.bits()), host, m_classAction, this)) {
    setHome(m_tablePage.get());
    m_classAction->setShortcut(Qt::CTRL | Qt::Key_L);
    m_classAction->setCheckable(true);
    offer(m_classAction, nullptr, [this] { toggleClass(); });
    m_saveAction->setShortcut(Qt::CTRL | Qt::Key_S);
    offer(m_saveAction, nullptr, [this] {
        buildClassPage();
        m_classPage->save();
    });
    addToMenu(Menu::FileSave, {m_saveAction});
    connect(&m_game->classroom(), &Classroom::changed, this, &BingoTab::followClass);
    connect(&m_game->classroom(), &Classroom::switched, this, &BingoTab::followClass);
    connect(&errands(), &Errands::progressed, this, &Page::documentChanged);
    followClass();
}

BingoTab::~BingoTab() = default;

void BingoTab::buildClassPage() {
    if (!m_classPage)
        m_classPage = std::make_unique<ClassPage>(m_game->classroom(), m_game->keptList(), m_room,
                                                  Chance(m_chance.bits()), m_classAction, *this);
}

std::optional<Page::DocumentTitle> BingoTab::document() const {
    return showsSubpage() ? m_classPage->document() : std::nullopt;
}

void BingoTab::openFile(const FileContent& file) {
    buildClassPage();
    m_classPage->openFile(file);
}

void BingoTab::toggleClass() {
    Classroom& classroom = m_game->classroom();
    if (classroom.set())
        return classroom.setInSession(!classroom.isInSession());
    m_classAction->setChecked(false);
    buildClassPage();
    m_classPage->editSet();
}

void BingoTab::followClass() {
    const bool isInSession = m_game->classroom().isInSession();
    if (isInSession)
        buildClassPage();
    showSubpage(isInSession ? m_classPage.get() : nullptr);
    m_classAction->setText(tr("Bingo for a &class"));
    m_classAction->setChecked(isInSession);
    m_saveAction->setText(tr("&Save the class's set"));
    m_saveAction->setVisible(m_game->classroom().set().has_value());
    emit documentChanged();
}

void BingoTab::changeEvent(QEvent* event) {
    Page::changeEvent(event);
    if (event->type() == QEvent::LanguageChange)
        followClass();
}

} // namespace madang::bingo
