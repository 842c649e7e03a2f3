#include "games/editor/model/selection.h"

#include <QScopedValueRollback>

namespace madang::editor {

Selection::Selection(MapDocument& document, QObject* parent) : QObject(parent), m_document(document) {
    const auto letGo = [this] {
        if (m_laying || !m_area)
            return;
        m_area.reset();
        m_floating.reset();
        emit changed();
    };
    connect(&document, &MapDocument::edited, this, letGo);
    connect(&document, &MapDocument::selected, this, letGo);
    connect(&document, &Model::rewound, this, letGo);
    connect(&document, &Model::switched, this, letGo);
}

Patch Selection::content() const {
    return lifted().patch;
}

void Selection::mark(QPoint corner, QPoint opposite) {
    unmark();
    const QRect area = QRect::span(corner, opposite) & QRect({}, m_document.map().size());
    m_area = area.isEmpty() ? std::nullopt : std::optional(area);
    emit changed();
}

void Selection::unmark() {
    m_document.endGesture();
    m_area.reset();
    m_floating.reset();
    emit changed();
}

Selection::Floating Selection::lifted() const {
    return m_floating.value_or(Floating{cleared(m_document.map(), *m_area), Patch::of(m_document.map(), *m_area)});
}

bool Selection::lay(const Floating& floating, QPoint corner) {
    const QSize spare = floating.under.size() - floating.patch.size;
    if (!spare.isValid())
        return false;
    m_area = QRect({std::clamp(corner.x(), 0, spare.width()), std::clamp(corner.y(), 0, spare.height())},
                   floating.patch.size);
    m_floating = floating;
    const QScopedValueRollback laying(m_laying, true);
    m_document.rearrange(floating.patch.laidOn(floating.under, m_area->topLeft()));
    emit changed();
    return true;
}

void Selection::moveTo(QPoint corner) {
    if (m_area && corner != m_area->topLeft())
        lay(lifted(), corner);
}

void Selection::clear() {
    if (m_area)
        m_document.setMap(lifted().under);
}

void Selection::mirror() {
    lay({lifted().under, content().mirrored()}, m_area->topLeft());
}

bool Selection::turn() {
    return lay({lifted().under, content().turnedClockwise()}, m_area->topLeft());
}

bool Selection::paste(const Patch& patch, QPoint corner) {
    unmark();
    return lay({m_document.map(), patch}, corner);
}

} // namespace madang::editor
