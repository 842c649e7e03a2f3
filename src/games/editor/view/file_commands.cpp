#include "games/editor/view/file_commands.h"

#include "widgets/page/dialogs.h"
#include "widgets/style/labels.h"

#include <QFileInfo>

namespace madang::editor {

FileCommands::FileCommands(MapDocument& document, QString defaultFolder, QWidget* page)
    : m_document(document), m_defaultFolder(std::move(defaultFolder)), m_page(page) {
    connect(&m_import, &tilt::MapImport::failed, this, &FileCommands::failed);
}

QString FileCommands::documentName() const {
    return m_document.path().isEmpty() ? tr("Untitled map") : QFileInfo(m_document.path()).fileName();
}

void FileCommands::startNew() {
    onceSafeToReplace([this] { m_document.clear(); });
}

void FileCommands::open(const QString& path) {
    // Read first: there is no need to ask about the drawing for the sake of a file that is no good.
    m_import.fromFile(path, [this, path](const QList<tilt::Level>& levels) {
        onceSafeToReplace([this, path, levels, wasModified = m_document.isModified()] {
            if (wasModified && !m_document.isModified())
                return open(path); // the answer was Save, perhaps to this very file
            m_document.load(levels, QFileInfo(path).absoluteFilePath());
            emit fileUsed(path);
        });
    });
}

void FileCommands::editCopy(const tilt::Level& level) {
    onceSafeToReplace([this, level] { m_document.load({level}, {}); });
}

void FileCommands::onceSafeToReplace(const std::function<void()>& replace) {
    if (!m_document.isModified())
        return replace();
    // Labelled here, because Qt's own Korean for Discard means "ignore".
    askQuestion(m_page, tr("Save the changes to “%1”?").arg(shortened(documentName(), 40)),
                tr("If you don't, they will be lost."),
                {{tr("&Save"), [this, replace] { save(replace); }}, {tr("&Don't save"), replace, true}});
}

void FileCommands::save(const std::function<void()>& then) {
    // A spreadsheet or source file that maps were read from is not ours to overwrite.
    if (m_document.path().endsWith(".tilt", Qt::CaseInsensitive))
        write(m_document.path(), then);
    else
        saveAs(then);
}

void FileCommands::saveAs(const std::function<void()>& then) {
    QString suggested = m_document.path();
    if (!suggested.endsWith(".tilt", Qt::CaseInsensitive)) {
        const QString stem =
            m_defaultFolder + '/' + (suggested.isEmpty() ? tr("My map") : QFileInfo(suggested).completeBaseName());
        suggested = unusedPath(stem, "tilt");
    }
    askFileToSave(m_page, suggested, {{tr("Tilt maps (*.tilt)"), "tilt"}},
                  [this, then](const QString& path) { write(path, then); });
}

void FileCommands::write(const QString& path, const std::function<void()>& then) {
    const QList<tilt::Level> levels = m_document.levels();
    m_writing.start(
        [path, levels](const Job::Context&) -> std::optional<FileError> {
            const QByteArray content = tilt::writeMaps(levels).toUtf8();
            // Writing what could not be opened again would lose it all.
            if (content.size() > tilt::largestMapFile)
                return FileError{FileError::Kind::TooLarge, tilt::largestMapFile};
            return writeFile(path, content);
        },
        [this, path, levels, then](const std::optional<FileError>& error) {
            if (error) {
                emit failed([name = QFileInfo(path).fileName(), error] {
                    return tr("“%1” was not saved. %2").arg(name, describe(*error));
                });
                return;
            }
            m_document.noteSaved(levels, path);
            emit fileUsed(path);
            if (then)
                then();
        });
}

} // namespace madang::editor
