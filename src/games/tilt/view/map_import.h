#pragma once

#include "core/job.h"
#include "games/tilt/model/maps/map.h"
#include "widgets/page/phrase.h"

namespace madang::tilt {

/// For the Open dialog.
QString mapFilter();

/// Brings maps in from a file or the clipboard, off the UI thread when there are many.
class MapImport : public QObject {
    Q_OBJECT

public:
    using Use = std::function<void(const QList<Level>&)>;
    using QObject::QObject;

    void fromFile(const QString& path, const Use& use);
    void fromClipboard(const Use& use);

signals:
    void failed(const madang::Phrase& why);

private:
    Job m_reading;
};

} // namespace madang::tilt
