#pragma once

#include "core/documents/file_link.h"
#include "games/tilt/model/maps/map.h"
#include "widgets/page/messages/notice_bar.h"

namespace madang::tilt {

/// For the Open dialog.
QString mapFilter();

/// Brings maps in from a file or the clipboard, off the UI thread when there are many.
class MapImport : public QObject {
    Q_OBJECT

public:
    using Use = std::function<void(const QList<Level>&)>;
    using UseFile = std::function<void(const QList<Level>&, const std::optional<Encoding>&)>;
    using QObject::QObject;

    /// If the letters are in doubt it says so, and offers to read the file again. Its dialog opens over `page`.
    void fromFile(const FileContent& file, const std::optional<Encoding>& encoding, QWidget* page, const UseFile& use);
    void fromClipboard(const Use& use);

signals:
    void failed(const madang::Notice& notice);
    void doubted(const madang::Notice& notice);

private:
    Job m_reading;
};

} // namespace madang::tilt
