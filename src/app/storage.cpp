#include "app/storage.h"

#include "app/pages.h"
#include "widgets/page/dialogs.h"

#include <QDateTime>
#include <QFileInfo>

namespace madang {
namespace {

/// A save that cannot be read may hold some.
bool holdsUnsavedWork(const PageEntry& page, const QString& path) {
    if (!page.makeModel)
        return false;
    const std::unique_ptr<Model> model = page.makeModel();
    const std::optional<SetAside::Reason> problem =
        SaveFile(path, model->migrations()).peek([&](const QJsonObject& save) { model->prepareRestore(save)(); });
    return problem || model->hasUnsavedWork();
}

/// A line for each save in the folder.
QString contentsOf(const QString& leftover) {
    QStringList lines;
    for (const SaveSlot::Save& save : SaveSlot::savesIn(leftover)) {
        const auto page = std::ranges::find(allPages(), save.pageId, &PageEntry::id);
        const QString line = page == allPages().end() || holdsUnsavedWork(*page, save.path)
                                 ? Storage::tr("%1, with work that is saved nowhere else (%2)")
                                 : Storage::tr("%1 (%2)");
        lines << line.arg(page == allPages().end() ? save.pageId : page->title(),
                          QLocale().toString(save.modified, QLocale::ShortFormat));
    }
    return lines.join('\n');
}

} // namespace

Storage::Storage(const QString& dataFolder, QWidget* window)
    : m_window(window), m_slot(dataFolder), m_records(dataFolder + "/statistics.json"),
      m_household(dataFolder + "/people.json"), m_settings(dataFolder + "/settings.json") {
    // The language is not known yet, and nobody listens.
    const auto keeping = connect(&m_settings.file(), &MergedFile::setAside, this,
                                 [this](const SetAside& what) { m_setAsideAtLaunch << what; });
    m_settings.load();
    disconnect(keeping);
    follow(&m_settings.file());
    follow<MergedFile>(&m_records);
    follow<MergedFile>(&m_household);
}

void Storage::announce(const std::function<bool()>& keepWork) {
    m_keepWork = keepWork;
    m_records.load();
    m_household.load();
    for (const SetAside& what : std::as_const(m_setAsideAtLaunch))
        reportSetAside(what);
    if (!m_slot.isMain()) {
        emit noticed(
            {Tone::Info, [] {
                 return tr(
                     "Madang is already running. This window keeps its own games, and a later launch will offer them back.");
             }});
        return;
    }
    for (const QString& leftover : m_slot.leftovers())
        offer(leftover);
}

void Storage::offer(const QString& leftover) {
    const auto exchange = [this, leftover] {
        const bool workIsKept = m_keepWork();
        if (!workIsKept) {
            emit noticed(
                {Tone::Bad, [] { return tr("Nothing was switched, because your unsaved work could not be kept."); }});
            return offer(leftover);
        }
        emit aboutToExchange();
        const bool isWhole = m_slot.exchangeWith(leftover);
        if (!isWhole)
            emit noticed({Tone::Bad, [] { return tr("Not all of those games could be switched. None was lost."); }});
        emit exchanged();
    };
    const Phrase text = [left = QFileInfo(leftover).lastModified()] {
        return tr("Another Madang window left saved games (%1). If you switch to them, your current games are kept too.")
            .arg(QLocale().toString(left, QLocale::ShortFormat));
    };
    emit noticed({Tone::Info,
                  text,
                  {{[] { return tr("Switch"); }, exchange},
                   {[] { return tr("Delete them…"); }, [this, leftover] { askToDelete(leftover); }}}});
}

void Storage::askToDelete(const QString& leftover) {
    const QString whose =
        m_household.people().size() > 1 ? "\n\n" + tr("These may hold anyone's unfinished games.") : QString();
    askQuestion(m_window, tr("Delete what the other window left? This cannot be undone."), contentsOf(leftover) + whose,
                {{tr("&Keep them"), [this, leftover] { offer(leftover); }},
                 {tr("&Delete"), [leftover] { SaveSlot::discard(leftover); }, true}});
}

void Storage::reportSetAside(const SetAside& what) {
    emit noticed({Tone::Bad, [what] { return describe(what); }});
}

/// A full disk fails every write of every file, and is said once. It is said again if it comes back.
void Storage::reportFailure(const QObject* writer, const FileError& error) {
    const bool isNews = !m_failureIsKnown && !m_failing.contains(writer);
    m_failing.insert(writer);
    if (!isNews)
        return;
    m_failureIsKnown = true;
    emit noticed({Tone::Bad, [error] { return tr("Your progress cannot be saved. %1").arg(describe(error)); }});
}

void Storage::noteWritten(const QObject* writer) {
    m_failing.remove(writer);
    m_failureIsKnown = false;
}

} // namespace madang
