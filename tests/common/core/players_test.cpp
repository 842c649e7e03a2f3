#include "core/turns/players.h"
#include "core/words/shortened.h"
#include "support/suite.h"

using namespace madang;

class PlayersTest : public QObject {
    Q_OBJECT

private slots:
    void longNamesStayApartWhenShortened() {
        QCOMPARE(shortenedApart({"Alexandrina Smith", "Alexandrina Smart", "Alexandrina Jones", "Bo"}, 13),
                 (QStringList{"Alexa…Smith", "Alexa…Smart", "Alexa…Jones", "Bo"}));
        QStringList alike = shortenedApart({"Alexandrina Aaaaaaa1", "Alexandrina Aaaaaaa2", "Alexandrina B"}, 13);
        QCOMPARE(alike.removeDuplicates(), 0);
    }

    void emptyAndRepeatedNamesAreFound() {
        const QStringList names{"Mina", " ｍｉｎａ ", "\u200b ", "지수"};
        QCOMPARE(problemWith(names, 1), NameProblem::Repeated);
        QCOMPARE(problemWith(names, 2), NameProblem::Empty);
        QVERIFY(!problemWith(names, 3));
    }

    void tiesShareAPlace() { QCOMPARE(placesOf({7, 12, 12, 1}), (QList{3, 1, 1, 4})); }
};

MADANG_SUITE(PlayersTest)
#include "players_test.moc"
