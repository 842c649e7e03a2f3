#include "core/chance.h"
#include "core/system_chance.h"
#include "support/suite.h"

using namespace madang;

class ChanceTest : public QObject {
    Q_OBJECT

private slots:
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

    /// The standard's shuffles and distributions differ between platforms. Madang's own must not.
    void aSeedGivesTheSameDrawsEverywhere() {
        Chance chance(2026);
        QList<int> items{1, 2, 3, 4, 5, 6, 7, 8};
        chance.shuffle(items);
        QCOMPARE(items, (QList{5, 8, 1, 7, 2, 4, 3, 6}));
        QCOMPARE(chance.between(1, 6), 4);
        QCOMPARE(chance.below(1'000'000), 509040);
        QCOMPARE(static_cast<int>(chance.fraction() * 1e6), 53008);
    }
};

MADANG_SUITE(ChanceTest)
#include "chance_test.moc"
