#include <QComboBox>
#include <QLineEdit>
#include <QSpinBox>

#include "games/race/model/race_game.h"
#include "support/suite.h"
#include "support/test_phone.h"

using namespace madang;
using namespace madang::race;
using namespace madang::test;

class RacePhonesTest : public QObject {
    Q_OBJECT

private slots:
    void aGuestRacesAComputer() {
        const WindowDriver app("race");
        TestPhone ann(invite(app), "Ann");
        auto& game = app.model<RaceGame>();
        game.newGame(numbered({app.window().room().guests().first().asPlayer(), {PlayedBy::Easy}}), {false, true});
        playByPhone(app, {&ann}, 2);
        app.press("End");
        QTRY_VERIFY(ann.text("title").endsWith("won!"));
    }

    void newGameShowsWhoJoinsWhileItIsOpen() {
        const WindowDriver app("race");
        const QString link = invite(app);
        app.press("Ctrl+N");
        const TestPhone ann(link, "Ann");
        const TestPhone bo(link, "Bo");
        QCOMPARE(app.dialog()->findChild<QSpinBox*>("countBox")->value(), 3);
        QCOMPARE(app.find<QWidget>("seat2").findChild<QComboBox*>("controlBox")->currentText(), "Phone: Bo");
        app.answer("Start");
        QCOMPARE(std::ranges::count_if(app.model<RaceGame>().players(), &Player::isGuest), 2);
        QVERIFY(app.window().room().guests()[0].face != app.window().room().guests()[1].face);
    }

    void theHostSitsDownOnlyIfTheySaySo() {
        const WindowDriver app("race");
        app.press("Ctrl+Shift+I");
        const QString link = "http://" + app.text("addressLabel") + "/#" + app.text("codeLabel").right(5);
        TestPhone ann(link, "Ann");
        TestPhone bo(link, "Bo");
        const auto names = [&] {
            QStringList all;
            for (const Player& player : app.model<RaceGame>().players())
                all << player.name;
            all.sort();
            return all;
        };
        QTRY_COMPARE(names(), (QStringList{"Ann", "Bo"}));
        app.click("playsBox");
        QTRY_COMPARE(names(), (QStringList{"Ann", "Bo", "Host"}));
        auto& name = app.find<QLineEdit>("hostName");
        name.setText("Mum");
        emit name.editingFinished();
        QTRY_COMPARE(names(), (QStringList{"Ann", "Bo", "Mum"}));
        app.click("playsBox");
        QTRY_COMPARE(names(), (QStringList{"Ann", "Bo"}));

        TestPhone& first = app.model<RaceGame>().players().first().name == "Ann" ? ann : bo;
        const Room& room = app.window().room();
        const Question open = room.displayFor(room.guests().first(), Language::English).question;
        QTRY_COMPARE(first.text("question"), QString::number(static_cast<std::uint64_t>(open)));
        QTRY_COMPARE(first.taps().size(), 1);
        first.tap(0);
        QTRY_VERIFY(!app.model<RaceGame>().isUntouched());
        app.click("stopButton");
        QVERIFY(app.window().room().isOpen());
        app.answer("Stop inviting");
        app.press("End");
        QTRY_VERIFY(app.notices().contains("is no longer invited"));
    }

    void aNewNameShowsInMidGame() {
        const WindowDriver app("race");
        TestPhone ann(invite(app), "Ann");
        app.model<RaceGame>().newGame(numbered({app.window().room().guests().first().asPlayer(), {}}), {});
        ann.ask({{"type", "join"}, {"name", "Anna"}, {"face", "cat"}});
        QTRY_COMPARE(ann.text("name"), "Anna");
        QCOMPARE(ann.text("face"), "cat");
        QTRY_VERIFY(app.find<QWidget>("scores").accessibleDescription().contains("Anna: 0"));
    }

    void thoseBeyondTheSeatsWatch() {
        const WindowDriver app("race");
        const QString link = invite(app);
        std::vector<std::unique_ptr<TestPhone>> phones;
        for (const char* name : {"Ann", "Bo", "Cy", "Di"})
            phones.push_back(std::make_unique<TestPhone>(link, name));
        QTRY_VERIFY(phones.back()->text("note").startsWith("You are watching"));
        QCOMPARE(app.model<RaceGame>().players().size(), Rules::mostSeats);
        QVERIFY(phones.back()->taps().isEmpty());
    }
};

MADANG_SUITE(RacePhonesTest)
#include "race_phones_test.moc"
