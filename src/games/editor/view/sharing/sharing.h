#pragma once

#include "games/editor/model/map_document.h"
#include "games/tilt/model/maps/map.h"
#include "widgets/documents/document_files.h"

#include <QCoreApplication>

namespace madang::editor {

/// The ways of handing maps to someone: as a web page, as text, as a picture, or on paper. Each says on the page when
/// it is done.
class Sharing {
    Q_DECLARE_TR_FUNCTIONS(Sharing)

public:
    Sharing(const MapDocument& document, const DocumentFiles& files, Page& page)
        : m_document(document), m_files(files), m_page(page) {}

    /// Asks in which form.
    void share();
    void copyAsText();
    void copyShareCode();
    void printWorksheet(const QList<tilt::Level>& levels);

private:
    QString packTitle() const;
    void saveWebPage(const QList<tilt::Level>& levels);
    void copyPack(const QList<tilt::Level>& levels);
    void copyPicture();
    /// As PNG or SVG.
    void savePicture();
    void copy(const QString& text, const Phrase& confirmation);

    const MapDocument& m_document;
    const DocumentFiles& m_files;
    Page& m_page;
};

} // namespace madang::editor
