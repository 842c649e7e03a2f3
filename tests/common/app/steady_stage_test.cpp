#include "support/suite.h"
#include "support/tour.h"

using namespace madang;
using namespace madang::test;

namespace {

QRect placeOf(const QWidget& widget) {
    return {widget.mapTo(widget.window(), QPoint()), widget.size()};
}

/// Every name and spot of a game is drawn on a board, so no message may touch one.
QString faultOn(const WindowDriver& app, QHash<const QWidget*, QRect>& places) {
    for (const BoardWidget* board : app.page().findChildren<BoardWidget*>()) {
        if (!board->isVisible())
            continue;
        if (places.value(board, placeOf(*board)) != placeOf(*board))
            return "A board has changed its size or its place";
        places[board] = placeOf(*board);
        for (const QFrame* message : app.window().findChildren<QFrame*>()) {
            const bool isMessage = qobject_cast<const NoticeBar*>(message) || qobject_cast<const Banner*>(message);
            if (isMessage && message->isVisible() && placeOf(*message).intersects(placeOf(*board)))
                return "A message lies over a board: " + WindowDriver::allTexts(*message).join(' ');
        }
    }
    return {};
}

bool showsResult(const WindowDriver& app) {
    return std::ranges::any_of(app.page().findChildren<Banner*>(), &QWidget::isVisible);
}

} // namespace

class SteadyStageTest : public QObject {
    Q_OBJECT

private slots:
    void noMessageCoversABoardAndNoBoardMoves_data() {
        QTest::addColumn<QString>("tab");
        QTest::addColumn<QSize>("size");
        QTest::addColumn<int>("language");
        for (const Tour& tour : allTours()) {
            for (const QSize size : {QSize(800, 560), QSize(1366, 768), QSize(1920, 1080)}) {
                for (int language = 0; language < std::ssize(allLanguages) && !tour.walk.isEmpty(); ++language)
                    QTest::addRow("%s %d %d", qPrintable(tour.id), size.width(), language)
                        << tour.id << size << language;
            }
        }
    }

    void noMessageCoversABoardAndNoBoardMoves() {
        const QFETCH(QString, tab);
        const QFETCH(QSize, size);
        const QFETCH(int, language);
        const WindowDriver app(tab);
        app.choose("languageChooser", language);
        app.page().focusBoard();
        app.window().resize(size);
        app.window().setUpdatesEnabled(false); // only places matter here
        const QStringList walk = Tour::of(tab).walk;
        for (const QString& key : walk.first().split(' ', Qt::SkipEmptyParts)) {
            app.press(key);
            app.finishWork();
        }
        const QStringList keys = walk.last().split(' ');
        QHash<const QWidget*, QRect> places;
        for (int step = 0; !showsResult(app); ++step) {
            QVERIFY2(step < 4000, "The game does not end");
            QCoreApplication::processEvents();
            QCOMPARE(faultOn(app, places), "");
            app.press(keys[step % keys.size()]);
            app.finishWork();
        }
        QCOMPARE(faultOn(app, places), "");
        QVERIFY(!places.isEmpty());
    }
};

MADANG_SUITE(SteadyStageTest)
#include "steady_stage_test.moc"
