#include "core/chance.h"
#include "core/system_chance.h"

#include <QTest>

using namespace madang;

class ChanceTest : public QObject {
    Q_OBJECT

private slots:
    void aSeedGivesWhatTheStandardPrescribes() {
        Chance chance(5489);
        for (int draw = 1; draw < 10'000; ++draw)
            chance.bits();
        QCOMPARE(chance.bits(), 9981545732273789042ULL);
    }

    void theSystemFillsEveryWordAnew() {
        std::array<std::uint64_t, 512> block{};
        QSet<std::uint64_t> seen;
        for (int fill = 0; fill < 2; ++fill) {
            fillWithSystemChance(block);
            seen.unite({block.begin(), block.end()});
        }
        QCOMPARE(seen.size(), 1024);
    }

    void everyOrderIsEquallyLikely() {
        Chance chance(1);
        QMap<QList<int>, int> seen;
        for (int round = 0; round < 24'000; ++round) {
            QList<int> items{1, 2, 3, 4};
            chance.shuffle(items);
            ++seen[items];
        }
        QCOMPARE(seen.size(), 24);
        for (const int count : std::as_const(seen))
            QVERIFY(std::abs(count - 1000) < 130);
    }
};

QTEST_GUILESS_MAIN(ChanceTest)
#include "chance_test.moc"
