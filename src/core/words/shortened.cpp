#include "core/words/shortened.h"

#include <QTextBoundaryFinder>

namespace madang {
namespace {

/// Hangul, Han and emoji are nearly twice as wide as a Latin letter.
double widthInLetters(QChar first) {
    constexpr char16_t firstWideBlock = 0x2E80;
    return first.unicode() >= firstWideBlock || first.script() == QChar::Script_Hangul ? 1.75 : 1;
}

} // namespace

QString shortened(const QString& text, int letters) {
    // Cut first, because going through a title of a million characters would take long.
    const QString start = text.left(qsizetype{letters} * 8);
    QTextBoundaryFinder characters(QTextBoundaryFinder::Grapheme, start);
    qsizetype kept = 0;
    double width = 0;
    while (characters.position() < start.size() && width <= letters) {
        if (width + 1 <= letters)
            kept = characters.position();
        width += widthInLetters(start[characters.position()]);
        characters.toNextBoundary();
    }
    return width <= letters && start.size() == text.size() ? text : start.left(kept) + u'…';
}

} // namespace madang
