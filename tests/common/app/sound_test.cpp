#include "support/suite.h"
#include "support/tour.h"
#include "widgets/page/playback.h"

#include <QFileInfo>

using namespace madang;
using namespace madang::test;

class SoundTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() {
        if (!Speaker::isBuiltIn())
            QSKIP("This build has no OpenAL");
        put(m_folder.filePath("alsoft.conf"),
            "[general]\nsample-type=int16\ndither=false\n[wave]\nfile=" + capture().toUtf8() + '\n');
        qputenv("ALSOFT_CONF", m_folder.filePath("alsoft.conf").toUtf8());
        qputenv("ALSOFT_DRIVERS", "wave");
    }

    void init() { QFile::remove(capture()); }

    void aMoveIsHeardOnEveryTabAndNoDeviceIsOpenedBefore() {
        for (const PageEntry& entry : allPages()) {
            QFile::remove(capture());
            const WindowDriver app(entry.id);
            QVERIFY(!QFileInfo::exists(capture()));
            app.press(Tour::of(entry.id).move);
            QTRY_VERIFY2_WITH_TIMEOUT(isHeard(), qPrintable(entry.id), 30'000);
        }
    }

    void nothingIsHeardWhenMutedAlsoAfterARestart() {
        WindowDriver app;
        app.click("soundSwitch");
        app.restart();
        app.press(Tour::of(app.tab()).move);
        app.quit();
        QVERIFY(!QFileInfo::exists(capture()));
    }

    void skippedEventsAreSilent() {
        for (const Playback::Pace pace : {Playback::Pace::AtOnce, Playback::Pace::Usual}) {
            {
                Speaker speaker;
                speaker.setVolume(Volume::Full);
                Playback playback;
                playback.addTogether(pace, [&] { playback.add({.sound = Sound::Dice}); });
                if (pace == Playback::Pace::Usual)
                    QTRY_VERIFY_WITH_TIMEOUT(isHeard(), 30'000);
            }
            QCOMPARE(QFileInfo::exists(capture()), pace == Playback::Pace::Usual);
        }
    }

private:
    QString capture() const { return m_folder.filePath("heard.wav"); }

    bool isHeard() const {
        constexpr int header = 100;
        return QFileInfo::exists(capture()) &&
               std::ranges::any_of(contentOf(capture()).mid(header), [](char byte) { return byte != 0; });
    }

    QTemporaryDir m_folder;
};

MADANG_SUITE(SoundTest)
#include "sound_test.moc"
