#include "games/tilt/words/web_page.h"

#include "core/storage/files.h"
#include "core/words/language.h"
#include "games/tilt/model/maps/direction.h"
#include "games/tilt/model/maps/maps_in_page.h"
#include "games/tilt/model/search/solver.h"
#include "games/tilt/words/tilt_words.h"

#include <QCoreApplication>
#include <QJsonDocument>
#include <QJsonObject>

namespace madang::tilt {

namespace {

struct WebPageWords {
    Q_DECLARE_TR_FUNCTIONS(WebPage)
};

constexpr std::size_t pageSolverBudget = 32 * mebibyte;

QString partOfPage(const QString& name) {
    return QString::fromUtf8(*readFile(":/tilt/web/" + name, mebibyte));
}

QJsonObject wordsOfPage() {
    return {{"name", nativeName(currentLanguage())},
            {"language", WebPageWords::tr("Language")},
            {"levels", WebPageWords::tr("All levels")},
            {"level", WebPageWords::tr("Level %1")},
            {"goal", WebPageWords::tr("Swipe to tilt. Drop every red in the hole, and keep every green.")},
            {"moves", WebPageWords::tr("Moves: %1")},
            {"shortest", WebPageWords::tr("Shortest: %1")},
            {"undo", WebPageWords::tr("Undo", "a move")},
            {"restart", WebPageWords::tr("Restart")},
            {"next", WebPageWords::tr("Next level")},
            {"won", WebPageWords::tr("Solved!")},
            {"allWon", WebPageWords::tr("You have solved them all!")},
            {"lost", describeLoss(Outcome::GreenFell)},
            {"up", nameOf(Direction::Up)},
            {"down", nameOf(Direction::Down)},
            {"left", nameOf(Direction::Left)},
            {"right", nameOf(Direction::Right)}};
}

QString wordsInEveryLanguage() {
    QJsonObject words;
    for (const Language language : allLanguages) {
        const LanguageScope scope(language);
        words[languageCodes[language].left(2)] = wordsOfPage();
    }
    return QString::fromUtf8(QJsonDocument(words).toJson(QJsonDocument::Compact));
}

/// Each kind of cell is a line that is not drawn, with a marker on each of its points. That takes a few bytes a cell.
QString drawingOf(const Map& map) {
    QString drawing =
        QString(
            R"(<svg viewBox="-.7 -.7 %1.4 %2.54"><g class="tray"><rect x="-.7" y="-.56" width="%1.4" height="%2.4" rx=".32"/>)"
            R"(<rect x="-.7" y="-.7" width="%1.4" height="%2.4" rx=".32"/><rect x="-.5" y="-.5" width="%1" height="%2" rx=".14"/></g>)")
            .arg(map.width())
            .arg(map.height());
    for (const auto& [kind, name] :
         {std::pair{Cell::Wall, "wall"}, {Cell::Hole, "hole"}, {Cell::Green, "green"}, {Cell::Red, "red"}}) {
        QStringList points;
        for (int cell = 0; cell < map.cellCount(); ++cell) {
            if (map.at(cell) == kind)
                points << QString("%1,%2").arg(map.placeOf(cell).x()).arg(map.placeOf(cell).y());
        }
        if (points.size() == 1)
            points << points.first(); // a line needs two
        if (!points.isEmpty())
            drawing += QString(R"(<polyline class="%1" points="%2"/>)").arg(QLatin1String(name), points.join(' '));
    }
    return drawing + "</svg>";
}

} // namespace

QByteArray webPageOf(const QString& title, const QList<Level>& levels, const Cancelled& cancelled) {
    QString pictures;
    QList<int> lengths;
    for (const Level& level : levels) {
        lengths << solve(level.map, pageSolverBudget, cancelled).length().value_or(0);
        const QString caption = level.title.isEmpty() ? QString::number(lengths.size()) : level.title;
        pictures +=
            "<li><button>" + drawingOf(level.map) + "<bdi>" + caption.toHtmlEscaped() + "</bdi><b></b></button></li>\n";
    }
    const QString style = "<style>" + partOfPage("page.css") + "</style>";
    const QString scripts = mapsElementOf(levels, lengths) + R"(<script type="application/json" id="words">)" +
                            wordsInEveryLanguage() + "</script><script>" + partOfPage("sliding.js") +
                            partOfPage("page.js") + "</script>";
    // All at once, so that a "%1" in a title stays as it is.
    return partOfPage("page.html").arg(title.toHtmlEscaped(), style, pictures, scripts).toUtf8();
}

} // namespace madang::tilt
