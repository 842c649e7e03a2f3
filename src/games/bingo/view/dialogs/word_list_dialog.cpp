#include "games/bingo/view/dialogs/word_list_dialog.h"

#include "core/words/shortened.h"
#include "games/bingo/view/dialogs/ready_lists.h"
#include "ui_word_list_dialog.h"
#include "widgets/documents/file_dialogs.h"
#include "widgets/page/dialogs.h"
#include "widgets/style/scale.h"

#include <QFileInfo>
#include <QHeaderView>
#include <QStandardPaths>

#include <algorithm>

namespace madang::bingo {
namespace {

/// An edit leaves one end of a text alone. A text pasted over all of it does not.
bool isEditOf(const QString& before, const QString& after) {
    const qsizetype end = std::min({qsizetype{40}, before.size() / 2, after.size() / 2});
    return end > 0 && (before.first(end) == after.first(end) || before.last(end) == after.last(end));
}

void fitColumns(QTableView& table) {
    table.resizeColumnsToContents();
    for (int column = 0; column < table.model()->columnCount(); ++column)
        table.setColumnWidth(column, std::min(table.columnWidth(column), scaled(190)));
}

} // namespace

WordListDialog::WordListDialog(const QList<Entry>& start, int needed, KeptList& kept, QWidget* parent)
    : QDialog(parent), m_ui(std::make_unique<Ui::WordListDialog>()), m_start(start), m_needed(needed), m_kept(kept) {
    m_ui->setupUi(this);
    nameAction(m_ui->buttons, tr("Use these words"));
    m_ui->preview->setModel(&m_preview);
    m_ui->preview->horizontalHeader()->setStretchLastSection(true);
    m_ui->preview->horizontalHeader()->setDefaultAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    m_ui->preview->horizontalHeader()->setResizeContentsPrecision(30);
    m_ui->preview->verticalHeader()->setSectionResizeMode(QHeaderView::Fixed);
    m_ui->preview->verticalHeader()->setDefaultSectionSize(fontMetrics().height() + scaled(8));
    setUpSources();
    connect(m_ui->readingForm, &ReadingForm::chosen, this, [this](const ListChoices& choices) {
        take({m_source.text, choices});
    });
    connect(m_ui->text, &QPlainTextEdit::textChanged, this, &WordListDialog::followTyping);

    if (!start.isEmpty() && readWordList(kept.source()).entries != start)
        m_startSource = ListSource{writeWordList(start)};
    fillWith(m_startSource.value_or(kept.source()));
    m_ui->text->document()->clearUndoRedoStacks();
    // A list that is nowhere else must not be lost to the first key.
    if (!start.isEmpty())
        m_ui->text->selectAll();
}

WordListDialog::~WordListDialog() = default;

const QList<Entry>& WordListDialog::entries() const {
    // A set that was not made here may have words that no text reads as, such as one twice.
    return m_source == m_startSource ? m_start : m_preview.list().entries;
}

void WordListDialog::setUpSources() {
    const auto offer = [this](QPushButton* button, ReadyList list) {
        m_readyTexts << textOf(list);
        connect(button, &QPushButton::clicked, this, [this, text = m_readyTexts.last()] { fillWith({text}); });
    };
    offer(m_ui->animalsButton, ReadyList::Animals);
    offer(m_ui->fruitButton, ReadyList::Fruit);
    offer(m_ui->timesButton, ReadyList::TimesTables);
    connect(m_ui->lastListButton, &QPushButton::clicked, this, [this] { fillWith(ListSource(m_setAside)); });
    connect(m_ui->fileButton, &QPushButton::clicked, this, [this] {
        askFileToOpen(this, QStandardPaths::writableLocation(QStandardPaths::DocumentsLocation),
                      {tr("Word lists (*.txt *.csv *.tsv)")}, [this](const QString& path) { openFile(path); });
    });
}

void WordListDialog::fillWith(const ListSource& source) {
    m_setAside = m_kept.source() == source ? ListSource() : m_kept.source();
    {
        // Not setPlainText(), so that Ctrl+Z brings back what was typed.
        const QSignalBlocker quiet(m_ui->text);
        m_ui->text->selectAll();
        m_ui->text->insertPlainText(source.text);
    }
    m_ui->text->moveCursor(QTextCursor::Start);
    m_ui->text->setFocus();
    m_ui->preview->scrollToTop();
    take(source);
}

void WordListDialog::followTyping() {
    // toPlainText() would change the no-break spaces inside words.
    const QString text = m_ui->text->document()->toRawText().replace(QChar::ParagraphSeparator, '\n');
    if (text != m_source.text)
        take({text, isEditOf(m_source.text, text) ? m_source.choices : ListChoices()});
}

bool WordListDialog::isOwnWork(const ListSource& source) const {
    return !source.isBlank() && (!m_startSource || source.text != m_startSource->text) &&
           !m_readyTexts.contains(source.text);
}

void WordListDialog::take(const ListSource& source) {
    m_source = source;
    if (source.text.size() <= largestWordList)
        m_kept.keep(isOwnWork(source) ? source : m_setAside);
    offerSetAside();
    m_ui->buttons->button(QDialogButtonBox::Ok)->setEnabled(false);
    m_reading.startOn(
        source.text.size(), [source](const Job::Context&) { return readWordList(source); },
        [this](const WordList& list) { showList(list); });
}

void WordListDialog::offerSetAside() {
    m_ui->lastListButton->setVisible(!m_setAside.isBlank() && m_setAside != m_source);
    const QString beginning = shortened(m_setAside.text.left(1000).simplified(), 14).replace('&', "&&");
    m_ui->lastListButton->setText(tr("My &last list: %1").arg(beginning));
}

void WordListDialog::showList(const WordList& list) {
    m_preview.setList(list);
    fitColumns(*m_ui->preview);
    m_ui->readingForm->showReading(list, m_source.choices);
    QStringList notices;
    for (const ListNotice& notice : list.notices)
        notices << ReadingForm::explain(notice);
    m_ui->wordsNotices->setVisible(!notices.isEmpty());
    m_ui->wordsNotices->setStatus(Tone::Info, notices.join('\n'));
    showVerdict(list);
}

void WordListDialog::showVerdict(const WordList& list) {
    if (list.error) {
        m_ui->preview->scrollTo(m_preview.refusedCell());
        return m_ui->wordsStatus->setStatus(Tone::Bad, describe(*list.error));
    }
    const int count = static_cast<int>(entries().size());
    if (count < m_needed)
        m_ui->wordsStatus->setStatus(Tone::Info, tr("A card needs %n more word(s).", nullptr, m_needed - count));
    else
        m_ui->wordsStatus->setStatus(Tone::Good, tr("%n word(s): enough for a card.", nullptr, count));
    // Too few for this size may still do for a smaller card.
    m_ui->buttons->button(QDialogButtonBox::Ok)->setEnabled(count >= Grid{narrowestSide}.cellCount() - 1);
}

void WordListDialog::openFile(const QString& path) {
    m_reading.start([path](const Job::Context& job) { return FileContent::read(path, largestWordList, job.cancelled); },
                    [this](const Result<FileContent, FileError>& file) {
                        if (file)
                            takeFile(*file, {});
                        else
                            m_ui->wordsStatus->setStatus(Tone::Bad, describe(file.error()));
                    });
}

void WordListDialog::takeFile(const FileContent& file, const std::optional<Encoding>& encoding) {
    const DecodedText decoded = decodeText(file.bytes, encoding);
    if (decoded.legibility == Legibility::Garbled) {
        m_ui->wordsStatus->setStatus(Tone::Bad, describe(decoded.legibility, QFileInfo(file.path).fileName()));
        return askForEncoding(this, [this, file](const Encoding& chosen) { takeFile(file, chosen); });
    }
    // Even one that is refused, since another separator or column may be all that it needs.
    fillWith({decoded.text});
}

} // namespace madang::bingo
