#pragma once

#include "games/tilt/model/search/variants.h"

namespace madang::editor {

/// Looks for variants of the drawing off the UI thread, for ten seconds at most.
class VariantFinder : public QObject {
    Q_OBJECT

public:
    using QObject::QObject;

    /// Asking the same again changes nothing.
    void find(const tilt::Map& map, const tilt::Wish& wish);
    void clear();

    const QList<tilt::Variant>& variants() const { return m_variants; }
    bool isSearching() const { return m_search.isRunning(); }

signals:
    void learned();

private:
    std::optional<std::pair<tilt::Map, tilt::Wish>> m_question;
    QList<tilt::Variant> m_variants;
    Job m_search;
};

} // namespace madang::editor
