#include "games/editor/model/map_document.h"

#include "games/tilt/model/rules.h"

namespace madang::editor {

using tilt::Cell;
using tilt::Level;
using tilt::Map;

namespace {

/// The places after `from`, up to and including `to`. Each shares a side with the one before.
QList<QPoint> wayBetween(QPoint from, QPoint to) {
    const QPoint span(std::abs(to.x() - from.x()), std::abs(to.y() - from.y()));
    const QPoint sign(to.x() < from.x() ? -1 : 1, to.y() < from.y() ? -1 : 1);
    QList<QPoint> way;
    for (QPoint gone; gone != span;) {
        const bool sideways = (2 * gone.x() + 1) * span.y() < (2 * gone.y() + 1) * span.x();
        gone += sideways ? QPoint(1, 0) : QPoint(0, 1);
        way.append(from + QPoint(gone.x() * sign.x(), gone.y() * sign.y()));
    }
    return way;
}

/// Version 1 had only the file's path. An unedited document is taken to have written that file itself.
void migrateToLink(QJsonObject& save) {
    FileLink link{json::text(save.take("path"))};
    if (!json::boolean(save.value("modified")))
        link.digest = FileLink::digestOf(tilt::writeMaps(historyFrom(save).current().levels).toUtf8());
    save["file"] = link.toJson();
}

} // namespace

MapDocument::MapDocument(QObject* parent) : Document(parent), m_history(Pack{{Level{Map()}}}), m_saved(levels()) {}

void MapDocument::load(const QList<Level>& loaded, const FileLink& from) {
    m_history = History(Pack{loaded});
    m_link = from;
    ++m_loads;
    m_saved = from.path.isEmpty() ? QList{Level{Map()}} : loaded;
    m_gesture = {};
    announce(&MapDocument::switched);
}

void MapDocument::clear() {
    load({Level{Map()}});
}

void MapDocument::takeVersion(const QList<Level>& version, const FileLink& from) {
    m_saved = version;
    m_link = from;
    apply({version, std::min(currentIndex(), static_cast<int>(version.size()) - 1)});
}

void MapDocument::setLink(const FileLink& now) {
    m_link = now;
    announce(&MapDocument::linkChanged);
}

Document::Reader MapDocument::reader() {
    return [this](const QByteArray& bytes, const std::optional<Encoding>& encoding) -> Result<Reading, Phrase> {
        const tilt::MapFile file = tilt::readMapBytes(bytes, encoding);
        if (!file.maps)
            return Phrase([error = file.maps.error()] { return describe(error); });
        return Reading{file.legibility, [this, maps = *file.maps](const FileLink& from) { load(maps, from); },
                       [this, maps = *file.maps](const FileLink& from) { takeVersion(maps, from); }};
    };
}

Document::Draft MapDocument::draft(const QString&) {
    return {
        [maps = levels()] { return tilt::writeMaps(maps).toUtf8(); },
        [](const QByteArray& old) -> std::optional<Phrase> {
            if (const tilt::MapFile file = tilt::readMapBytes(old); !file.maps || !file.holdsMore)
                return std::nullopt;
            return [] {
                return tr(
                    "That file has source code or other text around its maps. Only maps, titles and notes are saved.");
            };
        },
        [this, maps = levels(), loads = m_loads](const FileLink& to) {
            if (loads != m_loads)
                return;
            m_saved = maps;
            setLink(to);
        }};
}

void MapDocument::announce(void (MapDocument::*signal)()) {
    emit(this->*signal)();
    emit changed();
}

Model::Step MapDocument::undoStep() const {
    return m_history.hasEarlier() ? Step::Move : Step::Nothing;
}

Model::Step MapDocument::redoStep() const {
    return m_history.hasLater() ? Step::Move : Step::Nothing;
}

void MapDocument::undo() {
    m_gesture = {};
    m_history.goEarlier();
    announce(&MapDocument::rewound);
}

void MapDocument::redo() {
    m_gesture = {};
    m_history.goLater();
    announce(&MapDocument::rewound);
}

void MapDocument::select(int index) {
    if (index == currentIndex() || index < 0 || index >= levels().size())
        return;
    m_gesture = {};
    m_history.current().index = index;
    announce(&MapDocument::selected);
}

void MapDocument::beginStroke(QPoint place, Cell brush) {
    m_gesture = Stroke{brush, place, map()};
    paintAlong({place});
}

void MapDocument::continueStroke(QPoint place) {
    auto* stroke = std::get_if<Stroke>(&m_gesture);
    if (!stroke)
        return;
    const QList<QPoint> way = wayBetween(stroke->last, place);
    stroke->last = place;
    paintAlong(way);
}

void MapDocument::endGesture() {
    if (!std::holds_alternative<Resizing>(m_gesture))
        m_gesture = {};
}

void MapDocument::takeBackGesture() {
    m_history.goEarlier();
    m_history.forgetLater();
}

void MapDocument::paintAlong(const QList<QPoint>& places) {
    const Stroke stroke = std::get<Stroke>(m_gesture);
    // The hole is carried along: it must not wipe what it passes over, so it starts from the map before the stroke.
    const bool carriesHole = stroke.brush == Cell::Hole;
    Map painted = map();
    for (const QPoint place : places) {
        if (!painted.contains(place))
            continue;
        if (carriesHole) {
            painted = stroke.before;
            painted.removeAll(Cell::Hole);
        }
        painted.set(place, stroke.brush);
    }
    if (painted == map())
        return;
    if (map() != stroke.before)
        takeBackGesture();
    setMap(painted);
    m_gesture = stroke;
}

void MapDocument::resize(QSize size) {
    const Resizing resizing = continued(Resizing{map()});
    setMap(resizing.whole.resized(size));
    m_gesture = resizing;
}

bool MapDocument::replaceCurrent(const QList<Level>& incoming) {
    if (levels().size() - 1 + incoming.size() > tilt::mostMapsInFile)
        return false;
    const int index = currentIndex();
    Pack pack{levels().first(index) + incoming + levels().sliced(index + 1), index};
    if (pack.levels[index].title.isEmpty())
        pack.levels[index].title = level().title;
    pack.levels[index].notes = level().notes + pack.levels[index].notes;
    pack.levels[index].closingNotes += level().closingNotes;
    apply(pack);
    return true;
}

void MapDocument::rename(const QString& title) {
    const Typing typing = continued(Typing{level().title});
    if (level().title != typing.before)
        takeBackGesture();
    Pack pack = m_history.current();
    pack.levels[pack.index].title = tilt::tidyTitle(title);
    apply(pack);
    m_gesture = typing;
}

void MapDocument::rearrange(const Map& edited) {
    const Rearranging rearranging = continued(Rearranging{map()});
    if (map() != rearranging.before)
        takeBackGesture();
    setMap(edited);
    m_gesture = rearranging;
}

void MapDocument::reorder(const QList<int>& order) {
    Pack pack{{}, static_cast<int>(order.indexOf(currentIndex()))};
    for (const int index : order)
        pack.levels.append(levels()[index]);
    apply(pack);
}

bool MapDocument::add(const Level& added, std::optional<int> place) {
    if (levels().size() == tilt::mostMapsInFile)
        return false;
    Pack pack = m_history.current();
    pack.index = place.value_or(pack.index + 1);
    pack.levels.insert(pack.index, added);
    apply(pack);
    return true;
}

void MapDocument::moveCurrent(int by) {
    Pack pack = m_history.current();
    pack.index = std::clamp(currentIndex() + by, 0, static_cast<int>(levels().size()) - 1);
    pack.levels.move(currentIndex(), pack.index);
    const int index = pack.index;
    apply(pack);
    select(index); // even past an identical map, which changes nothing else
}

void MapDocument::removeCurrent() {
    if (levels().size() == 1)
        return;
    Pack pack = m_history.current();
    // The notes are the file's, and do not go with the map.
    const Level removed = pack.levels.takeAt(pack.index);
    if (pack.index < pack.levels.size())
        pack.levels[pack.index].notes = removed.notes + pack.levels[pack.index].notes;
    else
        pack.levels.last().closingNotes += removed.notes;
    pack.levels.last().closingNotes += removed.closingNotes;
    pack.index = std::min(pack.index, static_cast<int>(pack.levels.size()) - 1);
    apply(pack);
}

void MapDocument::setMap(const Map& edited) {
    Pack pack = m_history.current();
    pack.levels[pack.index].map = edited;
    apply(pack);
}

void MapDocument::apply(Pack pack) {
    m_gesture = {};
    if (pack.levels != levels()) {
        const qsizetype limit = undoStepsFor(pack.levels.size());
        m_history.push(std::move(pack), limit);
    }
    announce(&MapDocument::edited);
}

Migrations MapDocument::migrations() const {
    return {migrateToLink};
}

Storable::Snapshot MapDocument::snapshot() const {
    return [history = m_history, saved = m_saved, file = m_link] {
        QJsonObject save = toJson(history);
        save["file"] = file.toJson();
        save["modified"] = history.current().levels != saved || file.outdated;
        const auto onDisk = std::ranges::find(history.states(), saved, &Pack::levels);
        if (history.current().levels == saved)
            save["savedStep"] = 0;
        else if (onDisk != history.states().end())
            save["savedStep"] = static_cast<qint64>(onDisk - history.states().begin() - history.index());
        return save;
    };
}

Storable::Restoration MapDocument::prepareRestore(const QJsonObject& save) {
    const History<Pack> history = historyFrom(save);
    // How many undo or redo steps away the saved maps are. They may not be in the history at all.
    const qsizetype savedStep = save["savedStep"].toInt(json::boolean(save["modified"]) ? INT_MAX : 0);
    return [this, history, saved = history.states().value(history.index() + savedStep).levels,
            file = FileLink::fromJson(save["file"])] {
        m_history = history;
        m_saved = saved;
        m_link = file;
        ++m_loads;
        announce(&MapDocument::switched);
    };
}

} // namespace madang::editor
