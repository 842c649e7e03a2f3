#include "games/bingo/view/dialogs/word_list_dialog.h"

#include "core/words/shortened.h"
#include "ui_word_list_dialog.h"
#include "widgets/documents/file_dialogs.h"
#include "widgets/page/dialogs.h"

#include <QFileInfo>
#include <QStandardPaths>

namespace madang::bingo {
namespace {

using Read = Result<WordList, WordListError>;

/// Each product once, with the sum whose factors are closest as its clue.
QList<Entry> timesTables() {
    QMap<int, QString> sums;
    for (int low = 2; low <= 9; ++low) {
        for (int high = low; high <= 9; ++high)
            sums[low * high] = QString("%1 × %2").arg(low).arg(high);
    }
    QList<Entry> entries;
    for (const auto& [product, sum] : sums.asKeyValueRange())
        entries.append({QString::number(product), sum});
    return entries;
}

QList<Entry> listOfResource(const QString& name) {
    const auto bytes = readFile(":/bingo/words/" + name + '-' + QLocale().name().left(2) + ".txt", largestWordList);
    return readWordList(QString::fromUtf8(*bytes))->entries;
}

} // namespace

WordListDialog::WordListDialog(const QList<Entry>& start, int needed, QWidget* parent)
    : QDialog(parent), m_ui(std::make_unique<Ui::WordListDialog>()), m_needed(needed) {
    m_ui->setupUi(this);
    nameAction(m_ui->buttons, tr("Use these words"));
    m_ui->preview->setHeaderLabels({tr("Word"), tr("Clue")});
    const auto offer = [this](QPushButton* button, const std::function<QList<Entry>()>& entries) {
        connect(button, &QPushButton::clicked, this, [this, entries] {
            m_ui->titleBox->setChecked(false);
            // Not setPlainText(), so that Ctrl+Z brings back what was typed.
            m_ui->text->selectAll();
            m_ui->text->insertPlainText(writeWordList(entries()));
        });
    };
    offer(m_ui->animalsButton, [] { return listOfResource("animals"); });
    offer(m_ui->fruitButton, [] { return listOfResource("fruit"); });
    offer(m_ui->timesButton, timesTables);
    connect(m_ui->fileButton, &QPushButton::clicked, this, [this] {
        askFileToOpen(this, QStandardPaths::writableLocation(QStandardPaths::DocumentsLocation),
                      {tr("Word lists (*.txt *.csv *.tsv)")}, [this](const QString& path) { openFile(path); });
    });
    connect(m_ui->titleBox, &QCheckBox::toggled, this, &WordListDialog::readText);
    connect(m_ui->text, &QPlainTextEdit::textChanged, this, &WordListDialog::readText);
    m_ui->text->setPlainText(writeWordList(start));
    m_ui->text->selectAll();
    m_ui->text->setFocus();
}

WordListDialog::~WordListDialog() = default;

void WordListDialog::readText() {
    const QString text = m_ui->text->toPlainText();
    m_ui->buttons->button(QDialogButtonBox::Ok)->setEnabled(false);
    m_reading.startOn(
        text.size(),
        [text, first = m_ui->titleBox->isChecked() ? FirstLine::IsTitle : FirstLine::IsEntry](const Job::Context&) {
            return readWordList(text, first);
        },
        [this](const Read& read) {
            if (read)
                showList(*read);
            else
                m_ui->wordsStatus->setStatus(Tone::Bad, describe(read.error()));
        });
}

void WordListDialog::showList(const WordList& read) {
    m_list = read;
    m_ui->preview->clear();
    for (const Entry& entry : read.entries)
        m_ui->preview->addTopLevelItem(new QTreeWidgetItem({entry.word, entry.clue}));
    const int count = static_cast<int>(read.entries.size());
    QString status = count < m_needed ? tr("A card needs %n more word(s).", nullptr, m_needed - count)
                                      : tr("%n word(s): enough for a card.", nullptr, count);
    if (!read.repeats.isEmpty())
        status += '\n' + tr("Repeats were left out: %1").arg(shortened(read.repeats.mid(0, 20).join(", "), 50));
    m_ui->wordsStatus->setStatus(count < m_needed ? Tone::Info : Tone::Good, status);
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
    if (const Read read = readWordList(decoded.text); !read && !readWordList(decoded.text, FirstLine::IsTitle))
        return m_ui->wordsStatus->setStatus(
            Tone::Bad, tr("“%1” was not opened. %2").arg(QFileInfo(file.path).fileName(), describe(read.error())));
    m_ui->text->selectAll();
    m_ui->text->insertPlainText(decoded.text);
}

} // namespace madang::bingo
