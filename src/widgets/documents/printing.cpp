#include "widgets/documents/printing.h"

#include "core/system/system.h"
#include "widgets/board/page_recording.h"
#include "widgets/board/painting.h"
#include "widgets/documents/document_files.h"
#include "widgets/page/dialogs.h"

#include <QBuffer>
#include <QCoreApplication>
#include <QFileInfo>
#include <QPdfWriter>
#include <QPrintDialog>
#include <QPrinter>

namespace madang {
namespace {

struct PrintingWords {
    Q_DECLARE_TR_FUNCTIONS(Printing)
};

QPageLayout layoutOf(const Printout& printout) {
    return {QPageSize(printout.paper), QPageLayout::Portrait, {9, 9, 9, 9}, QPageLayout::Millimeter};
}

bool paintPages(QPagedPaintDevice& device, const Printout& printout, const std::function<bool(int)>& goOn) {
    QPainter painter;
    if (!painter.begin(&device))
        return false;
    // The margin leaves room for a line along the page's edge.
    painter.setTransform(fitting(printout.pageSize + QSizeF(4, 4), painter.viewport()).translate(2, 2));
    for (int page = 0; page < printout.pageCount; ++page) {
        if (!goOn(page) || (page > 0 && !device.newPage()))
            return false;
        const PainterScope scope(painter);
        printout.paintPage(painter, page);
    }
    return painter.end();
}

/// For the worker's thread. The errands are touched only by replies, which run on the UI thread while the job lives.
std::function<bool(int)> pageReporter(Errands* errands, int pageCount, const Job::Context& job) {
    return [errands, pageCount, &job](int page) {
        job.post([=] { errands->report({page, pageCount, page < pageCount}); });
        return !job.cancelled();
    };
}

} // namespace

QPageSize::PageSizeId localPaper() {
    const QLocale::Territory here = QLocale::system().territory();
    return here == QLocale::UnitedStates || here == QLocale::Canada ? QPageSize::Letter : QPageSize::A4;
}

Picture::Paint previewOf(const Printout& printout) {
    return [printout](QPainter& painter, const QRectF& rect) {
        constexpr double margin = 40;
        const QSizeF paper = printout.pageSize + QSizeF(2, 2) * margin;
        painter.setTransform(fitting(paper, rect), true);
        painter.fillRect(QRectF({}, paper), Qt::white);
        painter.translate(margin, margin);
        if (printout.pageCount > 0)
            printout.paintPage(painter, 0);
    };
}

void saveExport(Page& page, const QString& suggestedPath, const QList<FileType>& types, const MakeExport& make) {
    askFileToSave(&page, suggestedPath, types, [&page, make](const QString& path) {
        page.setFolder(Page::Folder::Exports, QFileInfo(path).path());
        page.errands().add(
            [path, make](const Job::Context& job) {
                const QByteArray bytes = make(path, job.cancelled);
                return job.cancelled() ? std::nullopt : writeFile(path, bytes);
            },
            [&page, path](const std::optional<FileError>& error) { reportSave(page, path, error); });
    });
}

void saveAsPdf(Page& page, const QString& suggestedPath, const Printout& printout) {
    askFileToSave(&page, suggestedPath, {{PrintingWords::tr("PDF files (*.pdf)"), "pdf"}},
                  [&page, printout](const QString& path) {
                      page.setFolder(Page::Folder::Exports, QFileInfo(path).path());
                      page.errands().add(
                          [errands = &page.errands(), path, printout](const Job::Context& job) {
                              // Into memory first, so that stopping or a full disk leaves no half of a file.
                              QBuffer document;
                              document.open(QIODevice::WriteOnly);
                              QPdfWriter writer(&document);
                              writer.setCreator("Madang");
                              writer.setPageLayout(layoutOf(printout));
                              const bool whole =
                                  paintPages(writer, printout, pageReporter(errands, printout.pageCount, job));
                              return whole ? writeFile(path, document.data()) : FileError();
                          },
                          [&page, path](const std::optional<FileError>& error) { reportSave(page, path, error); });
                  });
}

bool printWhole(QPagedPaintDevice& printer, const Printout& printout, const std::function<bool(int)>& goOn) {
    QList<PageRecording> drawn;
    for (int page = 0; page < printout.pageCount; ++page) {
        if (!goOn(page))
            return false;
        drawn.emplaceBack([&](QPainter& painter) { printout.paintPage(painter, page); });
    }
    Printout replay = printout;
    replay.paintPage = [&](QPainter& painter, int page) { drawn[page].play(painter); };
    return goOn(printout.pageCount) && paintPages(printer, replay, [](int) { return true; });
}

void print(Page& page, const Printout& printout) {
    const auto printer = std::make_shared<QPrinter>(QPrinter::HighResolution);
    // Qt's own dialog can print to a file, but a system's dialog does not even open.
    if (printer->outputFormat() != QPrinter::NativeFormat && os::printDialogNeedsPrinter())
        return page.say({Tone::Bad, [] {
                             return PrintingWords::tr("No printer is set up on this computer. Save as PDF instead.");
                         }});
    printer->setPageLayout(layoutOf(printout));
    auto* dialog = new QPrintDialog(printer.get(), &page);
    dialog->setOption(QPrintDialog::PrintPageRange, false);
    QObject::connect(dialog, &QObject::destroyed, [printer] {}); // the dialog needs its printer to the last
    openDialog(dialog, [&page, printer, printout] {
        page.errands().add(
            [errands = &page.errands(), printer, printout](const Job::Context& job) {
                return printWhole(*printer, printout, pageReporter(errands, printout.pageCount, job));
            },
            [&page](bool printed) {
                page.say({printed ? Tone::Good : Tone::Bad, [printed] {
                              return printed ? PrintingWords::tr("The pages were sent to the printer.")
                                             : PrintingWords::tr("The printer did not take the pages.");
                          }});
            });
    });
}

} // namespace madang
