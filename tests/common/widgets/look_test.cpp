#include "support/suite.h"
#include "widgets/board/sprite.h"
#include "widgets/page/messages/move_log.h"
#include "widgets/page/playback.h"
#include "widgets/style/labels.h"
#include "widgets/style/motion.h"
#include "widgets/style/theme.h"
#include "widgets/table/characters.h"

#include <QScrollBar>

#include <cmath>

using namespace madang;

namespace {

/// As WCAG 2 defines it.
double contrast(const QColor& one, const QColor& other) {
    const auto luminance = [](const QColor& colour) {
        const auto linear = [](double part) {
            return part <= 0.04045 ? part / 12.92 : std::pow((part + 0.055) / 1.055, 2.4);
        };
        return 0.2126 * linear(colour.redF()) + 0.7152 * linear(colour.greenF()) + 0.0722 * linear(colour.blueF()) +
               0.05;
    };
    return std::max(luminance(one) / luminance(other), luminance(other) / luminance(one));
}

} // namespace

class LookTest : public QObject {
    Q_OBJECT

private slots:
    void textHasContrastInBothThemes() {
        for (const Theme& colours : {Theme::light(), Theme::dark()}) {
            QList<Tint> pairs{colours.good,
                              colours.bad,
                              colours.info,
                              {colours.onAccent, colours.accent},
                              {colours.quietInk, colours.paper}};
            for (const QColor& ink : {colours.text, colours.quiet, colours.accent})
                pairs << Tint{ink, colours.page} << Tint{ink, colours.panel} << Tint{ink, colours.well};
            for (int index = 0; index < characterCount; ++index)
                pairs << Tint{colours.white, colourOf(static_cast<Character>(index))};
            for (const QColor& ground : colours.messages)
                pairs << Tint{colours.white, ground};
            for (const Tint& pair : std::as_const(pairs))
                QVERIFY2(contrast(pair.ink, pair.ground) >= 4.5,
                         qPrintable(pair.ink.name() + " on " + pair.ground.name()));
        }
    }

    void aSpriteFollowsTheTheme() {
        for (const Theme& colours : {Theme::dark(), Theme::light()}) {
            applyTheme(colours);
            QImage image(4, 4, QImage::Format_RGB32);
            QPainter painter(&image);
            drawSprite(painter, image.rect(), "patch",
                       [&](QPainter& target) { target.fillRect(image.rect(), theme().accent); });
            QCOMPARE(image.pixelColor(2, 2), colours.accent);
        }
    }

    void finishingPlaysEveryBeatInOrder() {
        setMotion(Motion::Normal);
        Playback playback;
        QString played;
        for (const char name : {'a', 'b'})
            playback.add({60'000, 60'000, [&, name] { played += name; }, {}, [&] { played += '.'; }});
        QCOMPARE(played, "a");
        playback.finish();
        QCOMPARE(played, "a.b.");
        QVERIFY(playback.isIdle());
    }

    void pausesRemainWhenAnimationIsOff() {
        setMotion(Motion::Off);
        Playback playback;
        playback.add({.motionMs = 60'000});
        QVERIFY(playback.isIdle());
        playback.add({.pauseMs = 60'000});
        QVERIFY(!playback.isIdle());
    }

    void aToolTipShowsMarkupAsTyped() { QVERIFY(plainToolTip("<b>&").contains("&lt;b&gt;&amp;")); }

    void aLongLogReachesBackAsItIsScrolled() {
        MoveLog log;
        log.setSource([](int index) { return QStringList{QString::number(index)}; });
        log.showEvents(240, MoveLog::allLines);
        log.show();
        QTRY_VERIFY(log.toPlainText().startsWith("239\n238\n"));
        QVERIFY(!log.toPlainText().endsWith("\n0"));
        QScrollBar* bar = log.verticalScrollBar();
        QTRY_VERIFY((bar->setValue(bar->maximum()), log.toPlainText().endsWith("\n0")));
    }
};

MADANG_SUITE(LookTest)
#include "look_test.moc"
