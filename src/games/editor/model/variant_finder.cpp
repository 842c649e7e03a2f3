#include "games/editor/model/variant_finder.h"

#include <QDeadlineTimer>

namespace madang::editor {
namespace {

constexpr int longestSearchMs = 10'000;

} // namespace

void VariantFinder::find(const tilt::Map& map, const tilt::Wish& wish) {
    if (m_question == std::pair(map, wish))
        return;
    m_question = {map, wish};
    m_variants.clear();
    m_search.start(
        [this, map, wish](const Job::Context& job) {
            const QDeadlineTimer deadline(longestSearchMs);
            tilt::findVariants(
                map, wish, [&] { return job.cancelled() || deadline.hasExpired(); },
                [&](const tilt::Variant& found) {
                    job.post([this, found] {
                        m_variants.append(found);
                        if (m_variants.size() > tilt::variantsOffered)
                            m_variants.removeFirst();
                        emit learned();
                    });
                });
            return true;
        },
        [this](bool) { emit learned(); });
}

void VariantFinder::clear() {
    m_search.cancel();
    m_question.reset();
    m_variants.clear();
}

} // namespace madang::editor
