#pragma once

#include "games/editor/model/map_document.h"
#include "games/tilt/view/map_import.h"

namespace madang::editor {

/// New, Open and Save for a document, with the questions that keep them from losing a drawing.
class FileCommands : public QObject {
    Q_OBJECT

public:
    /// Dialogs open over `page`. New files go to `defaultFolder`.
    FileCommands(MapDocument& document, QString defaultFolder, QWidget* page);

    /// The file's name, or words that stand for it.
    QString documentName() const;

    void startNew();
    void open(const QString& path);
    void editCopy(const tilt::Level& level);

    /// `then` runs only if the file was written.
    void save(const std::function<void()>& then = {});
    void saveAs(const std::function<void()>& then = {});

signals:
    void failed(const madang::Phrase& why);
    void fileUsed(const QString& path);

private:
    void onceSafeToReplace(const std::function<void()>& replace);
    void write(const QString& path, const std::function<void()>& then);

    MapDocument& m_document;
    QString m_defaultFolder;
    QWidget* m_page;
    tilt::MapImport m_import;
    Job m_writing;
};

} // namespace madang::editor
