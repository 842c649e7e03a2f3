#include "core/range.h"

#include <QRegularExpression>

namespace madang {

std::optional<Range> Range::fromText(const QString& text, int most) {
    static const QRegularExpression form(QRegularExpression::anchoredPattern("([0-9]{1,9})(?:-([0-9]{1,9})|(\\+))?"));
    const QRegularExpressionMatch match = form.match(text);
    const int low = match.captured(1).toInt();
    const int high = match.hasCaptured(2)   ? match.captured(2).toInt()
                     : match.hasCaptured(3) ? std::max(low, most)
                                            : low;
    return match.hasMatch() && low <= high ? std::optional(Range{low, high}) : std::nullopt;
}

} // namespace madang
