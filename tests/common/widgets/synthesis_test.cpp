#include "support/suite.h"
#include "widgets/sound/synthesis.h"

#include <cmath>

using namespace madang;

class SynthesisTest : public QObject {
    Q_OBJECT

private slots:
    void everySoundIsShortCleanAndEquallyLoud() {
        for (int index = 0; index < soundCount; ++index) {
            const std::vector<std::int16_t> samples = samplesOf(static_cast<Sound>(index));
            const QByteArray name = QByteArray::number(index);
            QVERIFY2(samples.size() < sampleRate * 3 / 2, name);
            QVERIFY2(std::abs(samples.front()) < 20 && std::abs(samples.back()) < 20, name);
            double loudest = 0;
            for (std::size_t start = 0; start < samples.size(); start += 100) {
                double energy = 0;
                for (std::size_t at = start; at < std::min(samples.size(), start + sampleRate / 10); ++at) {
                    QVERIFY2(std::abs(samples[at]) < 0.9 * INT16_MAX, name);
                    energy += std::pow(samples[at] / 32768.0, 2);
                }
                loudest = std::max(loudest, std::sqrt(energy * 10 / sampleRate));
            }
            QVERIFY2(loudest > 0.11 && loudest < 0.14, name + ": " + QByteArray::number(loudest));
        }
    }
};

MADANG_SUITE(SynthesisTest)
#include "synthesis_test.moc"
