#include "games/editor/view/actions/pack_editing.h"

#include "games/editor/model/pack_solutions.h"
#include "games/tilt/view/numbers_dialog.h"
#include "widgets/page/dialogs.h"

namespace madang::editor {

PackEditing::PackEditing(MapDocument& document, Page& page) : m_document(document), m_page(page) {
    connect(&m_import, &tilt::MapImport::failed, &page, &Page::say);
}

void PackEditing::addBlank(std::optional<int> place) {
    add({tilt::Map(m_document.map().size())}, place);
}

void PackEditing::duplicate() {
    add({m_document.map(), m_document.level().title}, std::nullopt);
}

void PackEditing::add(const tilt::Level& level, std::optional<int> place) {
    const bool hadRoom = m_document.add(level, place);
    if (hadRoom)
        emit added();
    else
        refuseMoreMaps();
}

void PackEditing::pasteMaps() {
    m_import.fromClipboard([this](const QList<tilt::Level>& levels) { replaceCurrent(levels); });
}

void PackEditing::askForNumbers() {
    auto* dialog = new tilt::NumbersDialog(m_document.map(), tilt::NumbersDialog::Drafts::Allowed, &m_page);
    openDialog(dialog, [this, dialog] { replaceCurrent(dialog->levels()); });
}

void PackEditing::replaceCurrent(const QList<tilt::Level>& levels) {
    emit mapsArriving();
    const bool hadRoom = m_document.replaceCurrent(levels);
    if (!hadRoom)
        refuseMoreMaps();
}

void PackEditing::refuseMoreMaps() {
    m_page.say({Tone::Bad, [] { return describe(tilt::MapError{tilt::MapError::Kind::TooManyMaps}); }});
}

void PackEditing::sortByDifficulty() {
    m_page.say({Tone::Info, [] { return tr("Sorting…"); }, {{[] { return tr("Stop"); }, [this] { stopSorting(); }}}});
    const QList<tilt::Level> levels = m_document.levels();
    m_sorting.start([levels](const Job::Context& job) { return orderByDifficulty(solveEach(levels, job.cancelled)); },
                    [this, levels](const QList<int>& order) { takeOrder(levels, order); });
    emit progressed();
}

void PackEditing::stopSorting() {
    m_sorting.cancel();
    emit progressed();
}

void PackEditing::takeOrder(const QList<tilt::Level>& sorted, const QList<int>& order) {
    if (sorted == m_document.levels()) {
        m_document.reorder(order);
        m_page.say({Tone::Good, [] { return tr("The easiest map now comes first."); }});
    } else {
        m_page.say({Tone::Bad, [] { return tr("The maps changed meanwhile, so they were not sorted."); }});
    }
    emit progressed();
}

} // namespace madang::editor
