#include <QComboBox>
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
