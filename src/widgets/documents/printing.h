#pragma once

#include "widgets/board/picture.h"
#include "widgets/documents/file_dialogs.h"
#include "widgets/page/page.h"

#include <QPageSize>

namespace madang {

/// Pages to be put on paper. It is painted on another thread, so it must hold copies of all that it shows.
struct Printout {
    int pageCount = 0;
    QSizeF pageSize; ///< in the units that it paints in. It is scaled to fill the paper
    std::function<void(QPainter&, int page)> paintPage;
    QPageSize::PageSizeId paper = QPageSize::A4;
};

/// Letter where the system is American or Canadian, and A4 elsewhere.
QPageSize::PageSizeId localPaper();

/// Paints the first page.
Picture::Paint previewOf(const Printout& printout);

/// The bytes of the file with that path. It is called on another thread.
using MakeExport = std::function<QByteArray(const QString& path, const Cancelled&)>;

/// Each opens a dialog over the page, and then does the work as one of the page's errands.
void saveAsPdf(Page& page, const QString& suggestedPath, const Printout& printout);
void saveExport(Page& page, const QString& suggestedPath, const QList<FileType>& types, const MakeExport& make);
void print(Page& page, const Printout& printout);

/// What print() does once a printer is chosen. False if it was stopped, or the printer would not take it.
///
/// A printer cannot be stopped once it has begun, so the pages are all drawn first. `goOn` is asked before each of
/// them, and with pageCount just before the printer is started.
bool printWhole(QPagedPaintDevice& printer, const Printout& printout, const std::function<bool(int page)>& goOn);

} // namespace madang
