#include "core/words/shortened.h"

#include <QTextBoundaryFinder>

namespace madang {
namespace {

/// Hangul, Han and emoji are nearly twice as wide as a Latin letter.
double widthInLetters(QChar first) {
    constexpr char16_t firstWideBlock = 0x2E80;
    return first.unicode() >= firstWideBlock || first.script() == QChar::Script_Hangul ? 1.75 : 1;
}

/// From the first character in which it differs from the other.
QString restOf(const QString& name, const QString& other) {
    QTextBoundaryFinder characters(QTextBoundaryFinder::Grapheme, name);
    characters.setPosition(std::ranges::mismatch(name, other).in1 - name.begin());
    return name.mid(characters.isAtBoundary() ? characters.position() : characters.toPreviousBoundary()).trimmed();
}

} // namespace

QString shortened(const QString& text, int letters) {
    if (text.size() * 2 <= letters)
        return text;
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

QStringList shortenedApart(const QStringList& names, int letters) {
    QStringList cut;
    for (const QString& name : names)
        cut << shortened(name, letters);
    QStringList apart;
    for (qsizetype index = 0; index < names.size(); ++index) {
        std::optional<QString> rest;
        for (qsizetype other = 0; other < names.size(); ++other) {
            if (cut[other] != cut[index] || names[other] == names[index])
                continue;
            const QString own = restOf(names[index], names[other]);
            rest = !rest || own.size() > rest->size() ? own : rest;
        }
        const QString text = rest ? shortened(names[index], letters / 2) + shortened(*rest, letters / 2) : cut[index];
        apart << (rest && apart.contains(text) ? text + ' ' + QString::number(index + 1) : text);
    }
    return apart;
}

} // namespace madang
