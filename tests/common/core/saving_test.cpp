#include "core/json.h"
#include "core/people/records.h"
#include "core/storage/autosave.h"
#include "core/storage/save_slot.h"
#include "support/disk.h"
#include "support/suite.h"

#include <QLockFile>
#include <QTemporaryDir>

using namespace madang;
using namespace madang::test;

namespace {

class Note : public Storable {
public:
    QString text;
    Migrations steps;

    using Storable::afterSaving;

    Migrations migrations() const override { return steps; }
    Snapshot snapshot() const override {
        return [now = text] { return QJsonObject{{"text", now}}; };
    }
    Restoration prepareRestore(const QJsonObject& save) override {
        return [this, saved = json::text(save["text"])] { text = saved; };
    }
};

} // namespace

class SavingTest : public QObject {
    Q_OBJECT

private slots:
    void aFailedWriteLeavesTheOldFileWhole() {
        if (!FullDisk::isPossible())
            QSKIP("A full disk cannot be imitated here");
        const QTemporaryDir folder;
        put(folder.filePath("a"), "the old content");
        std::optional<FileError> error;
        {
            const FullDisk full;
            error = writeFile(folder.filePath("a"), "the new content");
        }
        QCOMPARE(error.value().kind, FileError::Kind::DiskFull);
        QCOMPARE(contentOf(folder.filePath("a")), "the old content");
        QCOMPARE(QDir(folder.path()).entryList(QDir::Files), QStringList{"a"});
    }

    void errorsNameTheirCause() {
        const QTemporaryDir folder;
        put(folder.filePath("a"), "12345");
        QCOMPARE(readFile(folder.filePath("a"), 4).error().kind, FileError::Kind::TooLarge);
        QCOMPARE(readFile(folder.filePath("b"), 4).error().kind, FileError::Kind::Missing);
        QCOMPARE(readFile(folder.path(), 4).error().kind, FileError::Kind::Folder);
        QCOMPARE(writeFile(folder.filePath("no/a"), "1").value().kind, FileError::Kind::Missing);
    }

    void anUnusableSaveIsSetAside_data() {
        QTest::addColumn<QByteArray>("content");
        QTest::addColumn<QString>("keptAs");
        QTest::newRow("empty") << QByteArray() << "a.json.damaged-1";
        QTest::newRow("cut off") << QByteArray("{\"version\":1,\"te") << "a.json.damaged-1";
        QTest::newRow("wrong type") << QByteArray("{\"version\":1,\"text\":5}") << "a.json.damaged-1";
        QTest::newRow("newer") << QByteArray("{\"version\":99,\"text\":\"x\"}") << "a.json.newer-1";
    }

    void anUnusableSaveIsSetAside() {
        QFETCH(QByteArray, content);
        QFETCH(QString, keptAs);
        const QTemporaryDir folder;
        put(folder.filePath("a.json"), content);
        Note note;
        Autosave autosave(folder.filePath("a.json"), note);
        QString reported;
        connect(&autosave, &Autosave::setAside, this, [&](const SetAside& what) { reported = what.path; });
        autosave.restore();
        QVERIFY(autosave.flush());
        QCOMPARE(reported, folder.filePath(keptAs));
        QCOMPARE(contentOf(reported), content);
        QCOMPARE(note.text, "");
    }

    void aSaveThatCannotBeReadJustNowIsNeitherMovedNorOverwritten() {
        if (!FullDisk::isPossible())
            QSKIP("A busy disk cannot be imitated here");
        const QTemporaryDir folder;
        const QByteArray good = R"({"version":1,"text":"kept"})";
        put(folder.filePath("a.json"), good);
        Note note;
        {
            Autosave autosave(folder.filePath("a.json"), note);
            std::optional<SetAside::Reason> reported;
            connect(&autosave, &Autosave::setAside, this, [&](const SetAside& what) { reported = what.reason; });
            {
                const BusyDisk busy;
                autosave.restore();
            }
            QCOMPARE(reported, SetAside::Reason::Busy);
            QVERIFY(!autosave.flush());
        }
        QCOMPARE(QDir(folder.path()).entryList(QDir::Files), QStringList{"a.json"});
        Autosave(folder.filePath("a.json"), note).restore();
        QCOMPARE(note.text, "kept");
    }

    void statisticsThatWereBusyAtLaunchAreAddedToLater() {
        if (!FullDisk::isPossible())
            QSKIP("A busy disk cannot be imitated here");
        const QTemporaryDir folder;
        Records(folder.filePath("s.json")).addResult("game", {});
        Records records(folder.filePath("s.json"));
        {
            const BusyDisk busy;
            records.load();
        }
        records.addResult("game", {});
        QVERIFY(records.flush());
        QCOMPARE(records.scoreOf("game").won, 2);
    }

    void quittingWritesWhatWasOnlyEnrichedOrHasBeenDeleted() {
        const QTemporaryDir folder;
        const QString path = folder.filePath("saves/a.json");
        put(path, R"({"version":1,"text":"old"})");
        Note note;
        Autosave autosave(path, note);
        autosave.restore();
        note.text = "richer";
        emit note.enriched();
        QVERIFY(autosave.flush() && contentOf(path).contains("richer"));
        QVERIFY(QDir(folder.filePath("saves")).removeRecursively());
        QVERIFY(autosave.flush() && contentOf(path).contains("richer"));
    }

    void aLargeSaveIsReadInTheBackground() {
        const QTemporaryDir folder;
        put(folder.filePath("a.json"), "{\"version\":1,\"text\":\"" + QByteArray(1'000'000, 'x') + "\"}");
        Note note;
        Autosave autosave(folder.filePath("a.json"), note);
        autosave.restore();
        QVERIFY(note.text.isEmpty());
        QTRY_COMPARE(note.text.size(), 1'000'000);
    }

    void aSecondCopyKeepsItsOwnSavesAndTheyAreOfferedBack() {
        const QTemporaryDir folder;
        const SaveSlot first(folder.path());
        put(first.pathOf("game"), "first");
        {
            const SaveSlot second(folder.path());
            QVERIFY(first.isMain() && !second.isMain());
            put(second.pathOf("game"), "second");
            QVERIFY(first.leftovers().isEmpty());
        }
        QVERIFY(first.exchangeWith(first.leftovers().first()));
        QCOMPARE(contentOf(first.pathOf("game")), "second");
        QCOMPARE(contentOf(first.leftovers().first() + "/game.json"), "first");
        SaveSlot::discard(first.leftovers().first());
        QVERIFY(first.leftovers().isEmpty());
    }

    void whatWaitsForASaveFindsItOnDiskAndNobodyElseWaits() {
        const QTemporaryDir folder;
        Note note;
        Autosave autosave(folder.filePath("a.json"), note);
        autosave.restore();
        note.text = "six";
        QByteArray found;
        note.afterSaving([&] { found = contentOf(folder.filePath("a.json")); });
        QVERIFY(found.isEmpty());
        QTRY_VERIFY(found.contains("six"));
    }

    void anOldSaveTakesEveryLaterMigration() {
        const QTemporaryDir folder;
        put(folder.filePath("a.json"), R"({"version":2,"text":"a"})");
        Note note;
        for (const char* mark : {"2", "3", "4"})
            note.steps.append([mark](QJsonObject& save) { save["text"] = save.value("text").toString() + mark; });
        Autosave autosave(folder.filePath("a.json"), note);
        autosave.restore();
        QCOMPARE(note.text, "a34");
        emit note.changed();
        QVERIFY(autosave.flush());
        QVERIFY(contentOf(folder.filePath("a.json")).contains(R"("version":4)"));
    }

    void aResultCountsAtOnceThoughAnotherCopyHoldsTheStatistics() {
        const QTemporaryDir folder;
        put(folder.filePath("s.json"), R"({"version":1,"ofAnotherGame":7})");
        QLockFile lock(folder.filePath("s.json.lock"));
        QVERIFY(lock.lock());
        Records records(folder.filePath("s.json"));
        records.addResult("game", {});
        QCOMPARE(records.scoreOf("game").won, 1);
        QVERIFY(!contentOf(folder.filePath("s.json")).contains("won"));
        lock.unlock();
        QTRY_VERIFY(contentOf(folder.filePath("s.json")).contains(R"("won":1)"));
        QVERIFY(contentOf(folder.filePath("s.json")).contains("ofAnotherGame"));
    }

    void aLockThatNoLivingCopyHoldsIsTakenOverAndEveryLeftoverOffered() {
        for (const char* lock : {"", "4242\nmadang\nanother-machine\nits-id\nits-boot\n"}) {
            const QTemporaryDir folder;
            for (const QString slot : {"saves", "saves/copy-2", "saves/copy-3"}) {
                put(folder.filePath(slot + "/lock"), lock);
                put(folder.filePath(slot + "/game.json"), "{}");
            }
            const SaveSlot slot(folder.path());
            QVERIFY(slot.isMain());
            QCOMPARE(slot.leftovers().size(), 2);
        }
    }

    void aSaveThatWasParkedByACrashComesBack() {
        for (const QStringList& present : {QStringList{"copy-2/"}, {""}, {"", "copy-2/"}}) {
            const QTemporaryDir folder;
            put(folder.filePath("saves/copy-2/game.json.swap"), "parked");
            for (const QString& slot : present)
                put(folder.filePath("saves/" + slot + "game.json"), "other");
            const SaveSlot slot(folder.path());
            QByteArrayList found{contentOf(slot.pathOf("game"))};
            for (const QString& leftover : slot.leftovers())
                found << contentOf(leftover + "/game.json");
            QCOMPARE(found.count("parked"), 1);
            QCOMPARE(found.count("other"), present.size());
        }
    }

    void aResultIsKeptThoughTheStatisticsAreLockedAtExit() {
        const QTemporaryDir folder;
        QLockFile lock(folder.filePath("s.json.lock"));
        QVERIFY(lock.lock());
        Records(folder.filePath("s.json")).addResult("game", {});
        QVERIFY(contentOf(folder.filePath("s.json")).contains(R"("won":1)"));
    }
};

MADANG_SUITE(SavingTest)
#include "saving_test.moc"
