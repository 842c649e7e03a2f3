#include "games/editor/model/map_document.h"

#include "games/tilt/model/rules.h"

namespace madang::editor {

using tilt::Cell;
using tilt::Level;
using tilt::Map;

namespace {

/// Each step is a copy of every map, so a large file keeps fewer steps.
qsizetype undoStepsFor(qsizetype mapCount) {
    return std::clamp<qsizetype>(300'000 / mapCount, 30, 2'000);
}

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

} // namespace

MapDocument::MapDocument(QObject* parent) : Model(parent), m_history({{Level{Map()}}}), m_saved(levels()) {}

void MapDocument::load(const QList<Level>& loaded, const QString& path) {
    m_history = History<Draft>({loaded});
    m_path = path;
    m_saved = path.isEmpty() ? QList{Level{Map()}} : loaded;
    m_gesture = {};
    announce(&MapDocument::switched);
}

void MapDocument::clear() {
    load({Level{Map()}}, {});
}

void MapDocument::noteSaved(const QList<Level>& written, const QString& path) {
    m_path = path;
    m_saved = written;
    announce(&MapDocument::saved);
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
    Draft draft{levels().first(index) + incoming + levels().sliced(index + 1), index};
    if (draft.levels[index].title.isEmpty())
        draft.levels[index].title = level().title;
    apply(draft);
    return true;
}

void MapDocument::rename(const QString& title) {
    const Typing typing = continued(Typing{level().title});
    if (level().title != typing.before)
        takeBackGesture();
    Draft draft = m_history.current();
    draft.levels[draft.index].title = tilt::tidyTitle(title);
    apply(draft);
    m_gesture = typing;
}

bool MapDocument::add(const Level& added) {
    if (levels().size() == tilt::mostMapsInFile)
        return false;
    Draft draft = m_history.current();
    draft.levels.insert(++draft.index, added);
    apply(draft);
    return true;
}

void MapDocument::moveCurrent(int by) {
    Draft draft = m_history.current();
    draft.index = std::clamp(currentIndex() + by, 0, static_cast<int>(levels().size()) - 1);
    draft.levels.move(currentIndex(), draft.index);
    const int index = draft.index;
    apply(draft);
    select(index); // even past an identical map, which changes nothing else
}

void MapDocument::removeCurrent() {
    if (levels().size() == 1)
        return;
    Draft draft = m_history.current();
    draft.levels.removeAt(draft.index);
    draft.index = std::min(draft.index, static_cast<int>(draft.levels.size()) - 1);
    apply(draft);
}

void MapDocument::setMap(const Map& edited) {
    Draft draft = m_history.current();
    draft.levels[draft.index].map = edited;
    apply(draft);
}

void MapDocument::apply(Draft draft) {
    m_gesture = {};
    if (draft.levels != levels()) {
        const qsizetype limit = undoStepsFor(draft.levels.size());
        m_history.push(std::move(draft), limit);
    }
    announce(&MapDocument::edited);
}

Storable::Snapshot MapDocument::snapshot() const {
    return [draft = m_history.current(), path = m_path, modified = isModified()] {
        return QJsonObject{{"maps", json::arrayOf(draft.levels, tilt::toJson)},
                           {"current", draft.index},
                           {"path", path},
                           {"modified", modified}};
    };
}

Storable::Restoration MapDocument::prepareRestore(const QJsonObject& save) {
    Draft draft{json::listOf(json::array(save["maps"], 1, tilt::mostMapsInFile), tilt::levelFrom)};
    draft.index = json::integer(save["current"], 0, static_cast<int>(draft.levels.size()) - 1);
    return [this, draft, path = json::text(save["path"]), modified = json::boolean(save["modified"])] {
        m_history = History<Draft>(draft);
        m_path = path;
        m_saved = modified ? QList<Level>() : draft.levels;
        announce(&MapDocument::switched);
    };
}

} // namespace madang::editor
