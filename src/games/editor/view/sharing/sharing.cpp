#include "games/editor/view/sharing/sharing.h"

#include "games/editor/view/sharing/share_dialog.h"
#include "games/editor/view/sharing/worksheet_dialog.h"
#include "games/editor/words/editor_words.h"
#include "games/tilt/view/map_painting.h"
#include "games/tilt/words/web_page.h"
#include "widgets/page/dialogs.h"

#include <QBuffer>
#include <QClipboard>
#include <QFileInfo>
#include <QGuiApplication>
#include <QSvgGenerator>

namespace madang::editor {
namespace {

void paintPicture(QPaintDevice& device, const tilt::Map& map) {
    QPainter painter(&device);
    painter.setRenderHint(QPainter::Antialiasing);
    tilt::paintMap(painter, QRect(0, 0, device.width(), device.height()), map);
}

QImage imageOf(const tilt::Map& map) {
    QImage image((tilt::traySize(map.size()) * 1.5).toSize(), QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    paintPicture(image, map);
    return image;
}

QByteArray pictureFile(const tilt::Map& map, bool asSvg) {
    QBuffer file;
    file.open(QIODevice::WriteOnly);
    if (asSvg) {
        QSvgGenerator svg;
        svg.setOutputDevice(&file);
        svg.setSize(tilt::traySize(map.size()).toSize());
        svg.setViewBox(QRect({}, svg.size()));
        svg.setTitle(map.shareCode()); // not the user's title, which this Qt would not escape
        svg.setDescription("Madang");
        paintPicture(svg, map);
    } else {
        imageOf(map).save(&file, "PNG");
    }
    return file.data();
}

} // namespace

void Sharing::copy(const QString& text, const Phrase& confirmation) {
    QGuiApplication::clipboard()->setText(text);
    m_page.say({Tone::Good, confirmation});
}

void Sharing::copyAsText() {
    copy(tilt::writeMaps({{m_document.map(), m_document.level().title}}),
         [] { return tr("The map was copied as text."); });
}

void Sharing::copyShareCode() {
    copy(m_document.map().shareCode(),
         [] { return tr("The share code was copied. A friend can paste it into Tilt."); });
}

void Sharing::share() {
    auto* dialog = new ShareDialog(m_document.levels(), m_document.level(), &m_page);
    openDialog(dialog, [this, dialog] {
        switch (dialog->form()) {
        case ShareDialog::Form::WebPage: return saveWebPage(dialog->levels());
        case ShareDialog::Form::Text: return copyPack(dialog->levels());
        case ShareDialog::Form::CopiedPicture: return copyPicture();
        case ShareDialog::Form::PictureFile: return savePicture();
        case ShareDialog::Form::Worksheet: return printWorksheet(dialog->levels());
        }
    });
}

QString Sharing::packTitle() const {
    const QString file = QFileInfo(m_document.link().path).completeBaseName();
    return file.isEmpty() ? tr("Tilt puzzles") : file;
}

void Sharing::saveWebPage(const QList<tilt::Level>& levels) {
    saveExport(m_page, m_files.exportFolder() + '/' + fileNameFor(packTitle()) + ".html",
               {{tr("Web pages (*.html)"), "html"}}, [levels](const QString& path, const Cancelled& cancelled) {
                   return tilt::webPageOf(QFileInfo(path).completeBaseName(), levels, cancelled);
               });
}

void Sharing::copyPack(const QList<tilt::Level>& levels) {
    copy(shareTextOf(levels), [count = static_cast<int>(levels.size())] {
        return tr("Copied %n map(s). A friend can paste the text into Tilt.", nullptr, count);
    });
}

void Sharing::copyPicture() {
    QGuiApplication::clipboard()->setImage(imageOf(m_document.map()));
    m_page.say({Tone::Good, [] { return tr("The map was copied as a picture."); }});
}

void Sharing::savePicture() {
    const QString suggested =
        m_files.exportFolder() + '/' + fileNameFor(nameOfMap(m_document, m_document.currentIndex())) + ".png";
    saveExport(m_page, suggested, {{tr("PNG pictures (*.png)"), "png"}, {tr("SVG drawings (*.svg)"), "svg"}},
               [map = m_document.map()](const QString& path, const Cancelled&) {
                   return pictureFile(map, path.endsWith(".svg", Qt::CaseInsensitive));
               });
}

void Sharing::printWorksheet(const QList<tilt::Level>& levels) {
    openDialog(new WorksheetDialog(m_page, packTitle(), m_files.exportPath("pdf"), levels));
}

} // namespace madang::editor
