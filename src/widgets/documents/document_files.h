#pragma once

#include "core/documents/document.h"
#include "core/documents/errands.h"
#include "core/documents/file_watch.h"
#include "widgets/documents/file_dialogs.h"
#include "widgets/page/page.h"

namespace madang {

/// Opens and saves a document, with the questions and notices that keep anything from being lost: unsaved changes,
/// a file that someone else has changed, letters that were misread, and whatever else a save would drop.
class DocumentFiles : public QObject {
    Q_OBJECT

public:
    /// What differs from one kind of document to another. The functions are asked again each time.
    struct Kind {
        std::function<QList<FileType>()> types;
        Phrase untitled;      ///< what it is called before it has a file
        Phrase suggestedName; ///< for its first file, without a suffix
    };

    /// Dialogs and notices appear on the page.
    DocumentFiles(Document& document, Kind kind, Page& page);

    QString name() const;

    /// In the File menu. It reads the document's file again in another encoding.
    QAction* readAsAction() const { return m_readAsAction; }
    void retranslate();

    void open(const FileContent& file, const std::optional<Encoding>& encoding = {});

    /// Asks for a file, and adds what it holds to the document.
    void askToAppend(const QStringList& filters);

    /// Everything that puts another document in this one's place goes through here. It asks about any unsaved work, and
    /// then calls the function.
    void onceSafeToReplace(const std::function<void()>& replace);

    /// `then` runs only if the file was written.
    void save(const std::function<void()>& then = {});
    void saveAs(const std::function<void()>& then = {});

    /// Where another kind of file that is made from the document should go, such as a PDF: with the last one, or else
    /// beside the document.
    QString exportFolder() const;
    QString exportPath(const QString& suffix) const { return unusedPathIn(exportFolder(), suffix); }

    bool isReading() const { return m_reading.isRunning(); }
    void stopReading() { m_reading.cancel(); }

signals:
    /// Reading has begun or ended.
    void progressed();

private:
    /// What is found in the way of a save, most serious first.
    struct Obstacle {
        enum class Kind { None, ChangedOnDisk, Garbled, Loss };

        Kind kind = Kind::None;
        Phrase loss = {};
    };

    /// Whether the person has already chosen the file's version over their own.
    enum class Consent { NotAsked, Given };

    using Take = std::function<void(const Document::Reading&, const FileLink&)>;

    void read(const FileContent& file, const std::optional<Encoding>& encoding, const Take& take);
    void append(const FileContent& file, const std::optional<Encoding>& encoding);
    void fetch(const QString& path, const std::function<void(const FileContent&)>& use);
    void readAgain(const std::optional<Encoding>& encoding, Consent consent);
    void takeOtherVersion(const FileContent& file, const std::optional<Encoding>& encoding, Consent consent);
    void replaceWith(const FileContent& file, const Document::Reading& reading, const FileLink& link);
    QString ownFolder() const;
    QString unusedPathIn(const QString& folder, const QString& suffix) const;
    void followLink();
    void noteOutdated(bool outdated);
    void noteChangeOnDisk(const FileContent& now);
    void checkAndWrite(const QString& path, const std::function<void()>& then);
    void askAbout(const Obstacle& obstacle, const std::function<void()>& overwrite, const std::function<void()>& then);
    void write(const QString& path, const Document::Draft& draft, const std::function<void()>& then);
    void saveCopy(const std::function<void()>& then);
    void askWhereToSave(const QString& suggested, const std::function<void()>& then);

    Document& m_document;
    Kind m_kind;
    Page& m_page;
    QAction* m_readAsAction;
    FileWatch m_watch;
    Job m_reading;
    bool m_offeredBoth = false;
};

/// Says on the page that a file was saved, or why not.
void reportSave(Page& page, const QString& path, const std::optional<Phrase>& failure);
void reportSave(Page& page, const QString& path, const std::optional<FileError>& error);

} // namespace madang
