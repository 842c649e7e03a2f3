#include "app/storage.h"

namespace madang {

Storage::Storage(const QString& dataFolder, QObject* parent)
    : QObject(parent), m_slot(dataFolder), m_records(dataFolder + "/statistics.json"),
      m_settingsAutosave(dataFolder + "/settings.json", m_settings) {
    connect(&m_settingsAutosave, &Autosave::setAside, this,
            [this](const SetAside& what) { m_settingsSetAside = what; });
    connect(&m_settingsAutosave, &Autosave::failed, this, &Storage::reportFailure);
    connect(&m_records, &Records::setAside, this, &Storage::reportSetAside);
    connect(&m_records, &Records::failed, this, &Storage::reportFailure);
    m_settingsAutosave.restore();
}

void Storage::announce() {
    m_records.load();
    if (m_settingsSetAside)
        reportSetAside(*m_settingsSetAside);
    if (!m_slot.isMain()) {
        emit noticed(
            {Tone::Info, [] {
                 return tr(
                     "Madang is already running. This window keeps its own games, and a later launch will offer them back.");
             }});
    } else if (const std::optional<QString> leftover = m_slot.leftover()) {
        offer(*leftover);
    }
}

void Storage::offer(const QString& leftover) {
    const auto exchange = [this, leftover] {
        emit aboutToExchange();
        if (!m_slot.exchangeWith(leftover))
            reportFailure({FileError::Kind::NoPermission});
        emit exchanged();
    };
    emit noticed(
        {Tone::Info,
         [] {
             return tr(
                 "Another Madang window left games behind. If you switch to them, these are kept in their place.");
         },
         {{[] { return tr("Switch"); }, exchange},
          {[] { return tr("Delete them"); }, [leftover] { SaveSlot::discard(leftover); }}}});
}

void Storage::reportSetAside(const SetAside& what) {
    emit noticed({Tone::Bad, [what] { return describe(what); }});
}

void Storage::reportFailure(const FileError& error) {
    // Every later change would fail the same way.
    if (m_failureReported)
        return;
    m_failureReported = true;
    emit noticed({Tone::Bad, [error] { return tr("Your progress cannot be saved. %1").arg(describe(error)); }});
}

} // namespace madang
