#include "core/people/household.h"
#include "core/people/records.h"
#include "core/turns/players.h"
#include "support/suite.h"

#include <QTemporaryDir>

using namespace madang;

class PeopleTest : public QObject {
    Q_OBJECT

private slots:
    void aResultCountsForEachKnownPlayer() {
        const auto jun = static_cast<PersonId>(7);
        const People people{{PersonId::First, "Mina"}, {jun, "Jun", {"Junie"}}};
        const Players table =
            numbered({{}, {PlayedBy::Person, "junie"}, {PlayedBy::Person, "Visitor"}, {PlayedBy::Hard}});
        const QList<Credit> credits = creditsFor(*resultOf(table, {1, 4, 2, 3}), people, PersonId::First);
        QCOMPARE(credits.size(), 2);
        QVERIFY(credits[0].person == PersonId::First && credits[0].result.ending == GameResult::Ending::Lost);
        QVERIFY(credits[0].beaten.isEmpty());
        QVERIFY(credits[1].person == jun && credits[1].result.ending == GameResult::Ending::Won);
        QVERIFY(credits[1].beaten == QList{PersonId::First});

        // Jun is at the table by name, so the player without one is somebody else.
        QCOMPARE(creditsFor(*resultOf(table, {1, 4, 2, 3}), people, jun).size(), 1);
    }

    void partnersBothWinAndNeitherLeads() {
        const People people{{PersonId::First, "Mina"}, {static_cast<PersonId>(7), "Jun"}};
        const Players table{{PlayedBy::Person, "Mina"}, {PlayedBy::Easy}, {PlayedBy::Person, "Jun"}, {PlayedBy::Easy}};
        const QList<Credit> credits = creditsFor(*resultOf(table, {90, -90, 90, -90}, 2), people, PersonId::First);
        QCOMPARE(credits.size(), 2);
        for (const Credit& credit : credits)
            QVERIFY(credit.result.ending == GameResult::Ending::Won && credit.beaten.isEmpty());
    }

    void twoCopiesKeepEachOthersPeopleAndScores() {
        const QTemporaryDir folder;
        Household one(folder.filePath("people.json"));
        Household other(folder.filePath("people.json"));
        Records ones(folder.filePath("statistics.json"));
        Records others(folder.filePath("statistics.json"));
        const PersonId jun = one.add("../Jun");
        ones.setPerson(jun);
        ones.addResult("game", {});
        others.addCredit("game", {other.add("Ara"), {}, {jun}});
        others.addResult("game", {});
        others.reset(PersonId::First);
        QVERIFY(one.flush() && other.flush() && ones.flush() && others.flush());

        one.load();
        ones.load();
        QCOMPARE(one.people().size(), 3);
        QCOMPARE(ones.scoreOf("game").won, 1);
        QCOMPARE(ones.winsOver(personNamed(one.people(), "Ara")->id, jun), 1);
        QCOMPARE(QDir(folder.path()).entryList(QDir::AllEntries | QDir::NoDotAndDotDot).size(), 2);
    }

    void theLastPersonStays() {
        const QTemporaryDir folder;
        Household household(folder.filePath("people.json"));
        const PersonId jun = household.add("Jun");
        household.remove(PersonId::First);
        household.remove(jun);
        QCOMPARE(household.personOrFirst(PersonId::First).name, "Jun");
        QVERIFY(household.removed() == QList{PersonId::First});
    }
};

MADANG_SUITE(PeopleTest)
#include "people_test.moc"
