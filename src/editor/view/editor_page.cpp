#include "editor/view/editor_page.h"

#include "editor/view/editor_board.h"
#include "tilt/view/numbers_dialog.h"
#include "ui_editor_panel.h"
#include "widgets/dialogs.h"

#include <QClipboard>
#include <QFileInfo>
#include <QKeyEvent>

namespace madang::editor {

using tilt::Level;

EditorPage::EditorPage(const QString& defaultFolder, QWidget* parent)
    : GamePage(parent), m_ui(std::make_unique<Ui::EditorPanel>()), m_files(m_document, defaultFolder, this),
      m_brushes(new BrushBar(this)), m_board(new EditorBoard(this)) {
    m_ui->setupUi(controls());
    setUpActions();
    setUpSizeBoxes();

    connect(m_board, &EditorBoard::strokeBegan, &m_document, &MapDocument::beginStroke);
    connect(m_board, &EditorBoard::strokeContinued, &m_document, &MapDocument::continueStroke);
    connect(m_board, &EditorBoard::strokeEnded, &m_document, &MapDocument::endStroke);
    connect(m_brushes, &BrushBar::chosen, m_board, &EditorBoard::setBrush);
    connect(m_ui->levels, &tilt::LevelList::chosen, this, [this](int row) {
        m_document.select(row);
        focusBoard();
    });
    connect(&m_files, &FileCommands::failed, this, &EditorPage::complain);
    connect(&m_files, &FileCommands::fileUsed, this, &GamePage::fileUsed);
    connect(&m_import, &tilt::MapImport::failed, this, &EditorPage::complain);
    m_brushes->choose(tilt::Cell::Wall);
    setUp(m_document, buildStage());
}

EditorPage::~EditorPage() = default;

QWidget* EditorPage::buildStage() {
    auto* stage = new QWidget(this);
    auto* column = new QVBoxLayout(stage);
    column->setContentsMargins({});
    column->addWidget(m_brushes);
    column->addWidget(m_board, 1);
    stage->setFocusProxy(m_board);
    return stage;
}

void EditorPage::setUpActions() {
    const auto on = [this](QAction* action, auto act) { connect(action, &QAction::triggered, this, act); };
    on(m_ui->newAction, [this] { m_files.startNew(); });
    on(m_ui->saveAction, [this] { m_files.save(); });
    on(m_ui->saveAsAction, [this] { m_files.saveAs(); });
    on(m_ui->copyAction, [this] { QGuiApplication::clipboard()->setText(tilt::writeMaps({m_document.level()})); });
    on(m_ui->pasteAction, [this] { m_import.fromClipboard([this](const QList<Level>& levels) { takeMaps(levels); }); });
    on(m_ui->numbersAction, &EditorPage::enterNumbers);
    on(m_ui->playAction, [this] {
        const bool named = !m_document.level().title.isEmpty() || !m_document.path().isEmpty();
        emit playRequested({m_document.map(), named ? nameOfMap(m_document.currentIndex()) : QString()});
    });
    connect(m_ui->openButton, &QPushButton::clicked, this, &GamePage::openRequested);

    bind(m_ui->playButton, m_ui->playAction);
    bind(m_ui->undoButton, undoAction());
    bind(m_ui->redoButton, redoAction());
    bind(m_ui->newButton, m_ui->newAction);
    bind(m_ui->numbersButton, m_ui->numbersAction);
    bind(m_ui->saveButton, m_ui->saveAction);
    addToMenu(Menu::FileNew, {m_ui->newAction});
    addToMenu(Menu::FileSave, {nullptr, m_ui->saveAction, m_ui->saveAsAction});
    addToMenu(Menu::Edit, {nullptr, m_ui->copyAction, m_ui->pasteAction, m_ui->numbersAction});
    addToMenu(Menu::Game, {m_ui->playAction});
}

void EditorPage::setUpSizeBoxes() {
    for (QSpinBox* box : {m_ui->widthBox, m_ui->heightBox}) {
        connect(box, &QSpinBox::valueChanged, this, [this, box] {
            m_document.resize({m_ui->widthBox->value(), m_ui->heightBox->value()});
            if (QGuiApplication::mouseButtons() != Qt::NoButton && box->hasFocus())
                focusBoard();
        });
    }
}

void EditorPage::takeMaps(const QList<Level>& levels) {
    if (!m_document.replaceCurrent(levels))
        complain([] { return describe(tilt::MapError{tilt::MapError::Kind::TooManyMaps}); });
}

void EditorPage::enterNumbers() {
    auto* dialog = new tilt::NumbersDialog(m_document.map(), tilt::NumbersDialog::Drafts::Allowed, this);
    openDialog(dialog, [this, dialog] { takeMaps(dialog->levels()); });
}

std::optional<GamePage::Document> EditorPage::document() const {
    return Document{m_files.documentName(), m_document.isModified()};
}

QString EditorPage::nameOfMap(int index) const {
    if (const QString& title = m_document.levels()[index].title; !title.isEmpty())
        return title;
    if (m_document.levels().size() > 1)
        return tr("Map %1").arg(index + 1);
    return m_document.path().isEmpty() ? m_files.documentName() : QFileInfo(m_document.path()).completeBaseName();
}

QString EditorPage::undoText() const {
    return tr("&Undo", "an edit");
}

void EditorPage::retranslate() {
    m_ui->retranslateUi(controls());
    m_brushes->retranslate();
    m_board->setAccessibleName(tr("Drawing"));
}

void EditorPage::showModel() {
    const tilt::Map& map = m_document.map();
    m_board->showMap(map);
    const QSignalBlocker quietWidth(m_ui->widthBox);
    const QSignalBlocker quietHeight(m_ui->heightBox);
    m_ui->widthBox->setValue(map.width());
    m_ui->heightBox->setValue(map.height());
    m_ui->levels->setItems(static_cast<int>(m_document.levels().size()), [this](int row) {
        return tilt::LevelList::Item{m_document.levels()[row].map, nameOfMap(row)};
    });
    m_ui->levels->setChosen(m_document.currentIndex());
}

void EditorPage::updateControls() {
    const tilt::Map& map = m_document.map();
    const QString size = m_document.isModified() ? tr("%1 × %2 · not saved") : QStringLiteral("%1 × %2");
    setHeading(shortened(nameOfMap(m_document.currentIndex()), 20), size.arg(map.width()).arg(map.height()));
    const std::optional<tilt::Flaw> flaw = tilt::flawOf(map);
    m_ui->verdict->setStatus(flaw ? Tone::Info : Tone::Good, flaw ? describe(*flaw) : tr("Ready to play."));
    m_ui->playAction->setEnabled(!flaw);
}

void EditorPage::keyPressEvent(QKeyEvent* event) {
    if (const auto brush = tilt::cellOfDigit(static_cast<char32_t>(event->key())))
        m_brushes->choose(*brush);
    else
        GamePage::keyPressEvent(event);
}

} // namespace madang::editor
