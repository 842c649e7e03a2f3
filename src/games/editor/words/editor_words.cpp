#include "games/editor/words/editor_words.h"

#include <QCoreApplication>
#include <QFileInfo>

namespace madang::editor {
namespace {

struct EditorWords {
    Q_DECLARE_TR_FUNCTIONS(EditorWords)
};

constexpr qsizetype arrowsShown = 14;

QString arrowsOf(const QList<tilt::Direction>& moves) {
    QString arrows;
    for (const tilt::Direction move : moves.mid(0, arrowsShown))
        arrows += QStringView(u"↑↓←→")[static_cast<int>(move)];
    return moves.size() > arrowsShown ? arrows.left(arrowsShown - 1) + u'…' : arrows;
}

} // namespace

Verdict verdictOn(const tilt::Map& map, const Inspector& inspector, bool withArrows) {
    using enum Verdict::Kind;
    const std::optional<tilt::Solution>& solution = inspector.solution();
    if (const std::optional<tilt::Flaw> flaw = tilt::flawOf(map))
        return {Undecided, describe(*flaw)};
    if (!solution)
        return {Undecided, EditorWords::tr("Checking…")};
    const int moves = static_cast<int>(solution->moves.size());
    if (solution->verdict == tilt::Solution::Verdict::Unsolvable)
        return {Unwinnable, EditorWords::tr("Impossible to win. Try adding or moving a wall.")};
    if (!solution->wins())
        return {Undecided, EditorWords::tr("Too complex to check. Try fewer pieces.")};
    const QString words = solution->isShortest ? EditorWords::tr("Solvable in %n move(s).", nullptr, moves)
                                               : EditorWords::tr("Can be won in at most %n move(s).", nullptr, moves);
    return {Winnable, withArrows ? words + '\n' + arrowsOf(solution->moves) : words};
}

QString nameOfMap(const MapDocument& document, int index) {
    if (const QString& title = document.levels()[index].title; !title.isEmpty())
        return title;
    if (document.levels().size() == 1 && !document.link().path.isEmpty())
        return QFileInfo(document.link().path).completeBaseName();
    return EditorWords::tr("Map %1").arg(index + 1);
}

} // namespace madang::editor
