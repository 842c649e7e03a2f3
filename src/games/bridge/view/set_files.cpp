#include "games/bridge/view/set_files.h"

#include "games/bridge/model/formats/board_writer.h"
#include "games/bridge/view/hand_records.h"
#include "games/bridge/view/skipped_boards.h"
#include "widgets/page/dialogs.h"

#include <QBuffer>
#include <QClipboard>
#include <QFileInfo>
#include <QGuiApplication>
#include <QPdfWriter>
#include <QPrintDialog>
#include <QPrinter>

namespace madang::bridge {
namespace {

QPageLayout paperOf(const Options& options) {
    return {QPageSize(options.letterPaper ? QPageSize::Letter : QPageSize::A4),
            QPageLayout::Portrait,
            {9, 9, 9, 9},
            QPageLayout::Millimeter};
}

/// Whether writing boards over the file would lose anything but boards.
bool holdsMoreThanBoards(const QString& path) {
    if (QFileInfo(path).size() == 0)
        return false;
    const BoardsRead old = readBoardFile(path);
    return !old || old->holdsMore || !old->skipped.isEmpty();
}

} // namespace

SetFiles::SetFiles(BridgeTable& table, QString defaultFolder, QWidget* page)
    : m_table(table), m_defaultFolder(std::move(defaultFolder)), m_page(page) {}

template <class Work, class Done>
void SetFiles::start(int pages, Work work, Done done) {
    m_pagesDone = 0;
    m_pageCount = pages;
    m_job.start(std::move(work), [this, done](const auto& result) {
        done(result);
        emit progressed();
    });
    emit progressed();
}

void SetFiles::cancel() {
    m_job.cancel();
    emit progressed();
}

void SetFiles::open(const QString& path) {
    start(
        0, [path](const Job::Context&) { return readBoardFile(path); },
        [this, path](const BoardsRead& read) { take(read, path); });
}

void SetFiles::paste() {
    start(
        0, [text = QGuiApplication::clipboard()->text()](const Job::Context&) { return readBoards(text); },
        [this](const BoardsRead& read) { take(read, {}); });
}

void SetFiles::take(const BoardsRead& read, const QString& path) {
    if (!read) {
        emit noticed({Tone::Bad, [name = QFileInfo(path).fileName(), error = read.error()] {
                          return name.isEmpty() ? tr("The text was not pasted. %1").arg(describe(error))
                                                : tr("“%1” was not opened. %2").arg(name, describe(error));
                      }});
        return;
    }
    m_table.load(read->boards);
    if (!path.isEmpty())
        emit fileUsed(path);
    if (!read->skipped.isEmpty())
        emit noticed(noticeOfSkipped(read->skipped, m_page));
}

QString SetFiles::suggestedPath(const QString& suffix) const {
    return unusedPath(m_defaultFolder + '/' + tr("Boards"), suffix);
}

void SetFiles::saveAs() {
    askFileToSave(m_page, suggestedPath("pbn"),
                  {{tr("PBN files (*.pbn)"), "pbn"}, {tr("LIN files, which hold no event or date (*.lin)"), "lin"}},
                  [this](const QString& path) { confirmAndWrite(path); });
}

void SetFiles::confirmAndWrite(const QString& path) {
    start(
        0, [path](const Job::Context&) { return holdsMoreThanBoards(path); },
        [this, path](bool holdsMore) {
            if (!holdsMore)
                return write(path);
            askQuestion(
                m_page, tr("Overwrite “%1”?").arg(QFileInfo(path).fileName()),
                tr("It holds auctions, play, comments or other things that Madang does not keep. They would be lost."),
                {{tr("&Overwrite"), [this, path] { write(path); }, true}});
        });
}

void SetFiles::write(const QString& path) {
    const BoardFormat format = path.endsWith(".lin", Qt::CaseInsensitive) ? BoardFormat::Lin : BoardFormat::Pbn;
    start(
        0,
        [path, format, boards = m_table.boards()](const Job::Context&) {
            return writeFile(path, writeBoards(format, boards));
        },
        [this, path](const std::optional<FileError>& error) {
            reportSaved(path, error);
            if (!error)
                emit fileUsed(path);
        });
}

void SetFiles::reportSaved(const QString& path, const std::optional<FileError>& error) {
    emit noticed({error ? Tone::Bad : Tone::Good, [name = QFileInfo(path).fileName(), error] {
                      return error ? tr("“%1” was not saved. %2").arg(name, describe(*error))
                                   : tr("Saved as “%1”.").arg(name);
                  }});
}

/// Called on the worker's thread. It only hands `this` on to replies, which run on the UI thread while the job lives.
std::function<bool(int)> SetFiles::pageReporter(SetFiles* files, const Job::Context& job) {
    return [files, &job](int page) {
        job.post([files, page] {
            files->m_pagesDone = page;
            emit files->progressed();
        });
        return !job.cancelled();
    };
}

void SetFiles::saveAsPdf() {
    askFileToSave(m_page, suggestedPath("pdf"), {{tr("PDF files (*.pdf)"), "pdf"}}, [this](const QString& path) {
        const auto work = [this, path, boards = m_table.boards(),
                           options = m_table.options()](const Job::Context& job) {
            // Into memory first, so that stopping or a full disk leaves no half of a file.
            QBuffer document;
            document.open(QIODevice::WriteOnly);
            QPdfWriter writer(&document);
            writer.setCreator("Madang");
            writer.setPageLayout(paperOf(options));
            const bool whole = printRecords(writer, boards, notationOf(options), pageReporter(this, job));
            return whole ? writeFile(path, document.data()) : FileError();
        };
        start(pagesFor(m_table.boards()), work,
              [this, path](const std::optional<FileError>& error) { reportSaved(path, error); });
    });
}

void SetFiles::print() {
    const auto printer = std::make_shared<QPrinter>(QPrinter::HighResolution);
    printer->setPageLayout(paperOf(m_table.options()));
    auto* dialog = new QPrintDialog(printer.get(), m_page);
    dialog->setOption(QPrintDialog::PrintPageRange, false);
    connect(dialog, &QObject::destroyed, [printer] {}); // the dialog needs its printer to the last
    openDialog(dialog, [this, printer] {
        const auto work = [this, printer, boards = m_table.boards(),
                           notation = notationOf(m_table.options())](const Job::Context& job) {
            const auto goOn = [&, report = pageReporter(this, job)](int page) {
                const bool wanted = report(page);
                if (!wanted)
                    printer->abort();
                return wanted;
            };
            return printRecords(*printer, boards, notation, goOn);
        };
        start(pagesFor(m_table.boards()), work, [this](bool printed) {
            if (!printed)
                emit noticed({Tone::Bad, [] { return tr("The printer did not take the hand records."); }});
        });
    });
}

} // namespace madang::bridge
