#include "widgets/documents/document_files.h"

#include "core/system/system.h"
#include "core/words/shortened.h"
#include "widgets/page/dialogs.h"

#include <QAction>
#include <QFileInfo>

namespace madang {
namespace {

QString fileNameOf(const QString& path) {
    return QFileInfo(path).fileName();
}

} // namespace

DocumentFiles::DocumentFiles(Document& document, Kind kind, Page& page)
    : m_document(document), m_kind(std::move(kind)), m_page(page), m_readAsAction(new QAction(&page)),
      m_watch(document.largestFile()) {
    m_readAsAction->setObjectName("readAsAction");
    connect(m_readAsAction, &QAction::triggered, this, [this] {
        askForEncoding(&m_page, [this](const Encoding& encoding) { readAgain(encoding, Consent::NotAsked); });
    });
    connect(&document, &Document::changed, this, &DocumentFiles::followLink);
    connect(&page.errands(), &Errands::progressed, this, &DocumentFiles::followLink);
    connect(&m_watch, &FileWatch::unchanged, this, [this] { noteOutdated(false); });
    connect(&m_watch, &FileWatch::changed, this, &DocumentFiles::noteChangeOnDisk);
    connect(&m_watch, &FileWatch::lost, this, [this] {
        if (!m_document.link().outdated)
            m_page.say(
                {Tone::Info, [file = name()] { return tr("“%1” was moved or deleted. Save to keep it.").arg(file); }});
        noteOutdated(true);
    });
    followLink();
}

void DocumentFiles::retranslate() {
    m_readAsAction->setText(tr("R&ead as…"));
}

QString DocumentFiles::name() const {
    return m_document.link().path.isEmpty() ? m_kind.untitled() : fileNameOf(m_document.link().path);
}

void DocumentFiles::followLink() {
    // Only letters that came out wrong call for it, or a wish to change what was chosen then.
    const FileLink& link = m_document.link();
    m_readAsAction->setVisible(!link.path.isEmpty() && (link.garbled || link.encoding));
    // Not while an errand runs, which may be Madang's own save of that file.
    m_watch.watch(m_page.errands().isBusy() ? FileLink() : m_document.link());
}

void DocumentFiles::read(const FileContent& file, const std::optional<Encoding>& encoding, const Take& take) {
    const auto tryAgain = [this, file, take](const Encoding& other) { read(file, other, take); };
    m_reading.startOn(
        file.bytes.size(),
        [file, encoding, reader = m_document.reader()](const Job::Context&) {
            return std::pair(reader(file.bytes, encoding), FileLink::to(file, encoding));
        },
        [this, take, tryAgain, fileName = fileNameOf(file.path), isText = file.bytes.isValidUtf8()](const auto& found) {
            const auto& [reading, link] = found;
            if (reading) {
                FileLink read = link;
                read.garbled = reading->legibility == Legibility::Garbled;
                take(*reading, read);
            } else {
                const Notice refusal{Tone::Bad, [fileName, why = reading.error()] {
                                         return tr("“%1” was not opened. %2").arg(fileName, why());
                                     }};
                m_page.say(isText ? refusal : withReadAs(refusal, &m_page, tryAgain));
            }
            emit progressed();
        });
    emit progressed();
}

void DocumentFiles::open(const FileContent& file, const std::optional<Encoding>& encoding) {
    // Read first: there is no need to ask about unsaved changes for the sake of a file that is no good.
    read(file, encoding, [this, file](const Document::Reading& reading, const FileLink& link) {
        onceSafeToReplace([this, file, reading, link, linkBefore = m_document.link()] {
            if (m_document.link() != linkBefore && m_document.link().path == file.path)
                return; // the answer was Save, to this very file, so it is open already
            reading.open(link);
            if (file.isLasting)
                emit m_page.fileUsed(file.path);
            if (reading.legibility != Legibility::Sure) {
                const Phrase doubt = [file = fileNameOf(file.path), how = reading.legibility] {
                    return describe(how, file);
                };
                m_page.sayAlso(withReadAs({Tone::Info, doubt}, &m_page, [this, file](const Encoding& other) {
                    takeOtherVersion(file, other, Consent::NotAsked);
                }));
            }
        });
    });
}

void DocumentFiles::fetch(const QString& path, const std::function<void(const FileContent&)>& use) {
    m_reading.start([path, limit = m_document.largestFile()](
                        const Job::Context& job) { return FileContent::read(path, limit, job.cancelled); },
                    [this, use, fileName = fileNameOf(path)](const Result<FileContent, FileError>& file) {
                        if (file)
                            use(*file);
                        else
                            m_page.say({Tone::Bad, [fileName, error = file.error()] {
                                            return tr("“%1” was not opened. %2").arg(fileName, describe(error));
                                        }});
                        emit progressed();
                    });
}

void DocumentFiles::readAgain(const std::optional<Encoding>& encoding, Consent consent) {
    fetch(m_document.link().path,
          [this, encoding, consent](const FileContent& file) { takeOtherVersion(file, encoding, consent); });
}

void DocumentFiles::askToAppend(const QStringList& filters) {
    askFileToOpen(&m_page, m_page.folder(Page::Folder::Documents), filters, [this](const QString& path) {
        m_page.setFolder(Page::Folder::Documents, QFileInfo(path).path());
        fetch(path, [this](const FileContent& file) { append(file, {}); });
    });
}

void DocumentFiles::append(const FileContent& file, const std::optional<Encoding>& encoding) {
    read(file, encoding, [this, file](const Document::Reading& reading, const FileLink& link) {
        if (reading.legibility == Legibility::Sure)
            return reading.append(link);
        // Asked first, because what has been added cannot be read again.
        const Notice doubt{Tone::Info,
                           [name = fileNameOf(file.path), how = reading.legibility] { return describe(how, name); },
                           {{[] { return tr("Add it as it is"); }, [reading, link] { reading.append(link); }}}};
        m_page.say(withReadAs(doubt, &m_page, [this, file](const Encoding& other) { append(file, other); }));
    });
}

void DocumentFiles::takeOtherVersion(const FileContent& file, const std::optional<Encoding>& encoding,
                                     Consent consent) {
    read(file, encoding, [this, file, consent](const Document::Reading& reading, const FileLink& link) {
        const auto replace = [this, file, reading, link] { replaceWith(file, reading, link); };
        // Asked only now, because a large file takes long enough to read for an edit to come between.
        if (consent == Consent::Given || !m_document.isEdited())
            return replace();
        askQuestion(&m_page, tr("Read “%1” again?").arg(shortened(fileNameOf(file.path), 40)),
                    tr("Your changes would be lost. A copy keeps both versions."),
                    {{tr("Save as a &copy…"), [this] { saveCopy({}); }}, {tr("&Read it again"), replace, true}});
    });
}

void DocumentFiles::replaceWith(const FileContent& file, const Document::Reading& reading, const FileLink& link) {
    const bool canUndo = !m_document.lossToOtherVersion();
    reading.replace(link);
    const Notice done{Tone::Info, [fileName = fileNameOf(file.path), how = reading.legibility, canUndo] {
                          if (how == Legibility::Garbled)
                              return describe(how, fileName);
                          return (canUndo ? tr("“%1” was read again from the disk. Undo brings back what was here.")
                                          : tr("“%1” was read again from the disk."))
                              .arg(fileName);
                      }};
    const auto readAs = [this, file](const Encoding& other) { takeOtherVersion(file, other, Consent::NotAsked); };
    m_page.say(link.garbled ? withReadAs(done, &m_page, readAs) : done);
}

void DocumentFiles::noteOutdated(bool outdated) {
    FileLink link = m_document.link();
    link.outdated = outdated;
    if (link != m_document.link())
        m_document.setLink(link);
}

void DocumentFiles::noteChangeOnDisk(const FileContent& now) {
    // Once both versions have been offered, it is the person who chooses.
    const bool wasOffered = m_document.link().outdated && m_offeredBoth;
    noteOutdated(true);
    const std::optional<Phrase> loss = m_document.lossToOtherVersion();
    m_offeredBoth = wasOffered || m_document.isEdited() || loss || isReading();
    if (!m_offeredBoth)
        return takeOtherVersion(now, m_document.link().encoding, Consent::NotAsked);
    m_page.say(
        {Tone::Info,
         [file = name(), loss] {
             return loss ? tr("“%1” was changed outside Madang.").arg(file) + ' ' + (*loss)()
                         : tr("“%1” was changed outside Madang, and you have changes of your own.").arg(file);
         },
         {{[] { return tr("Use that version"); }, [this] { readAgain(m_document.link().encoding, Consent::Given); }},
          {[] { return tr("Save mine as a copy…"); }, [this] { saveCopy({}); }}}});
}

void DocumentFiles::onceSafeToReplace(const std::function<void()>& replace) {
    if (!m_document.hasUnsavedWork())
        return replace();
    // Asked again after saving, because something may have been typed meanwhile.
    const auto saveFirst = [this, replace] { save([this, replace] { onceSafeToReplace(replace); }); };
    // Labelled here, because Qt's own Korean for Discard means "ignore".
    askQuestion(&m_page, tr("Save the changes to “%1”?").arg(shortened(name(), 40)),
                tr("If you don't, they will be lost."), {{tr("&Save"), saveFirst}, {tr("&Don't save"), replace, true}});
}

void DocumentFiles::save(const std::function<void()>& then) {
    // A spreadsheet or a source file that was only read from is not Madang's to overwrite.
    const QString path = m_document.link().path;
    if (knownSuffixOf(path, m_kind.types()) && QFileInfo::exists(QFileInfo(path).path()))
        checkAndWrite(path, then);
    else
        saveAs(then);
}

QString DocumentFiles::ownFolder() const {
    const QFileInfo file(m_document.link().path);
    const bool isOwn = knownSuffixOf(file.filePath(), m_kind.types()) && file.exists();
    return isOwn ? file.path() : m_page.folder(Page::Folder::Documents);
}

QString DocumentFiles::exportFolder() const {
    const QString last = m_page.folder(Page::Folder::Exports);
    return last.isEmpty() ? ownFolder() : last;
}

QString DocumentFiles::unusedPathIn(const QString& folder, const QString& suffix) const {
    const QFileInfo file(m_document.link().path);
    const QString stem = file.filePath().isEmpty() ? fileNameFor(m_kind.suggestedName()) : file.completeBaseName();
    return unusedPath(folder + '/' + (stem.isEmpty() ? m_kind.untitled() : stem), suffix);
}

void DocumentFiles::saveAs(const std::function<void()>& then) {
    const QString path = m_document.link().path;
    if (knownSuffixOf(path, m_kind.types()) && QFileInfo::exists(path))
        askWhereToSave(path, then);
    else
        saveCopy(then);
}

void DocumentFiles::saveCopy(const std::function<void()>& then) {
    askWhereToSave(unusedPathIn(ownFolder(), m_kind.types().first().suffix), then);
}

void DocumentFiles::askWhereToSave(const QString& suggested, const std::function<void()>& then) {
    askFileToSave(&m_page, suggested, m_kind.types(), [this, then](const QString& path) {
        m_page.setFolder(Page::Folder::Documents, QFileInfo(path).path());
        checkAndWrite(path, then);
    });
}

void DocumentFiles::checkAndWrite(const QString& path, const std::function<void()>& then) {
    const Document::Draft draft = m_document.draft(*knownSuffixOf(path, m_kind.types()));
    m_page.errands().add(
        [path, draft, limit = m_document.largestFile()](const Job::Context&) {
            const auto old = QFileInfo(path).isFile() ? readFile(path, limit) : QByteArray();
            return std::pair(old && !old->isEmpty() ? FileLink::digestOf(*old) : QByteArray(),
                             draft.lossOver(old ? *old : QByteArray()));
        },
        [this, path, draft, then](const std::pair<QByteArray, std::optional<Phrase>>& found) {
            // The link as it is now, because an earlier save may have finished since this one was asked for.
            const FileLink& link = m_document.link();
            const bool overOwn = os::isSamePath(path, link.path) && !found.first.isEmpty();
            Obstacle obstacle;
            if (overOwn && found.first != link.digest)
                obstacle = {Obstacle::Kind::ChangedOnDisk};
            else if (overOwn && link.garbled)
                obstacle = {Obstacle::Kind::Garbled};
            else if (found.second)
                obstacle = {Obstacle::Kind::Loss, *found.second};
            askAbout(
                obstacle, [this, path, draft, then] { write(path, draft, then); }, then);
        });
}

void DocumentFiles::askAbout(const Obstacle& obstacle, const std::function<void()>& overwrite,
                             const std::function<void()>& then) {
    const Answer copy{tr("Save as a &copy…"), [this, then] { saveCopy(then); }};
    const Answer anyway{tr("&Save anyway"), overwrite, true};
    switch (obstacle.kind) {
    case Obstacle::Kind::None: return overwrite();
    case Obstacle::Kind::ChangedOnDisk:
        return askQuestion(
            &m_page, tr("“%1” was changed outside Madang.").arg(name()),
            tr("Saving over it would lose those changes. A copy keeps both versions."),
            {copy,
             {tr("&Use that version"), [this] { readAgain(m_document.link().encoding, Consent::Given); }},
             anyway});
    case Obstacle::Kind::Garbled:
        return askQuestion(&m_page, describe(Legibility::Garbled, name()),
                           tr("Saving over it would lose those letters for good."),
                           {{m_readAsAction->text(), [this] { m_readAsAction->trigger(); }}, copy, anyway});
    case Obstacle::Kind::Loss:
        return askQuestion(&m_page, tr("Something would be lost."), obstacle.loss(),
                           {{tr("Choose another &name or type…"), copy.act}, anyway});
    }
}

void DocumentFiles::write(const QString& path, const Document::Draft& draft, const std::function<void()>& then) {
    m_page.errands().add(
        [path, draft, reader = m_document.reader()](const Job::Context&) -> Result<FileLink, Phrase> {
            const FileContent file{path, draft.bytes()};
            // A file that could not be opened again would lose it all.
            if (const auto reading = reader(file.bytes, {}); !reading)
                return Phrase(
                    [why = reading.error()] { return tr("Madang could not open such a file again. %1").arg(why()); });
            if (const std::optional<FileError> error = writeFile(path, file.bytes))
                return Phrase([error] { return describe(*error); });
            return FileLink::to(file);
        },
        [this, path, draft, then](const Result<FileLink, Phrase>& link) {
            reportSave(m_page, path, link ? std::nullopt : std::optional(link.error()));
            if (!link)
                return;
            draft.noteSaved(*link);
            emit m_page.fileUsed(path);
            if (then)
                then();
        });
}

void reportSave(Page& page, const QString& path, const std::optional<Phrase>& failure) {
    page.say({failure ? Tone::Bad : Tone::Good, [name = fileNameOf(path), failure] {
                  return failure ? DocumentFiles::tr("“%1” was not saved. %2").arg(name, (*failure)())
                                 : DocumentFiles::tr("Saved as “%1”.").arg(name);
              }});
}

void reportSave(Page& page, const QString& path, const std::optional<FileError>& error) {
    reportSave(page, path, error ? std::optional<Phrase>([error] { return describe(*error); }) : std::nullopt);
}

} // namespace madang
