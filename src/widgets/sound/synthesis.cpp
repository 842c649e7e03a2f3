#include "widgets/sound/synthesis.h"

#include "core/chance.h"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace madang {
namespace {

constexpr double turn = 2 * std::numbers::pi;
constexpr double loudness = 0.13; ///< the root mean square of a sound's loudest tenth of a second
constexpr double highestPeak = 0.85;

enum class Material { Wood, Chime, Plastic, Air };

/// One thing that is struck, or one breath of noise. Times are in seconds.
struct Strike {
    Material material;
    double start;
    double hertz;
    double decay; ///< the time in which it falls to about a third
    double level = 1;
    double bend = 1; ///< the factor that its pitch moves towards
    double attack = 0.002;
};

/// An overtone, by its ratio to the lowest.
struct Partial {
    double ratio;
    double level;
};

using enum Material;
using Strikes = std::vector<Strike>;

std::vector<Partial> partialsOf(Material material) {
    switch (material) {
    case Wood: return {{1, 1}, {2.76, 0.45}, {5.4, 0.15}}; // the modes of a free bar
    case Chime: return {{1, 1}, {2, 0.18}, {4, 0.12}};
    default: return {{1, 1}, {1.47, 0.6}, {2.09, 0.3}};
    }
}

/// Notes are counted in semitones from the C above middle C.
Strikes tune(std::initializer_list<int> notes, double step) {
    Strikes strikes;
    for (const int note : notes)
        strikes.push_back({Chime, step * static_cast<double>(strikes.size()), 523.25 * std::exp2(note / 12.0), 0.09});
    strikes.back().decay = 0.15;
    return strikes;
}

/// The same thing struck again and again, unevenly and ever more softly.
Strikes rattle(const Strike& first, int count, double gap) {
    Chance chance(static_cast<std::uint64_t>(count));
    Strikes strikes{first};
    while (std::ssize(strikes) < count) {
        Strike next = strikes.back();
        next.start += gap * (0.7 + 0.6 * chance.fraction());
        next.hertz = first.hertz * (0.85 + 0.3 * chance.fraction());
        next.level *= 0.88;
        strikes.push_back(next);
    }
    return strikes;
}

Strikes strikesOf(Sound sound) {
    switch (sound) {
    case Sound::Slide: return {{Air, 0, 420, 0.05, 1, 1.6, 0.07}};
    case Sound::Knock: return {{Wood, 0, 470, 0.028}, {Wood, 0.045, 520, 0.016, 0.3}};
    case Sound::Bump: return {{Wood, 0, 190, 0.035}};
    case Sound::Drop: return {{Chime, 0, 640, 0.05, 1, 0.4}, {Wood, 0.12, 210, 0.04, 0.7}};
    case Sound::Place: return {{Wood, 0, 640, 0.024}};
    case Sound::Stamp: return {{Wood, 0, 230, 0.04}, {Air, 0, 1100, 0.02, 0.6}};
    case Sound::Dice: return rattle({Plastic, 0, 1150, 0.013}, 7, 0.058);
    case Sound::Cup: return rattle({Wood, 0, 560, 0.016}, 9, 0.05);
    case Sound::Word: return {{Chime, 0, 380, 0.045, 1, 1.5, 0.008}};
    case Sound::Chips: return rattle({Plastic, 0, 2300, 0.016}, 5, 0.07);
    case Sound::Hops: return rattle({Wood, 0, 720, 0.02}, 3, 0.11);
    case Sound::Blast: return {{Air, 0, 320, 0.11, 1, 0.35, 0.005}, {Wood, 0, 110, 0.09, 0.8, 0.6}};
    case Sound::Whoosh: return {{Air, 0, 450, 0.08, 1, 3.5, 0.14}};
    case Sound::Cards: return rattle({Air, 0, 2100, 0.014, 1, 1, 0.005}, 13, 0.062);
    case Sound::Page: return {{Air, 0, 1700, 0.03, 1, 1.4, 0.025}};
    case Sound::Star: return tune({12, 19}, 0.045);
    case Sound::Line: return tune({4, 7, 12}, 0.08);
    case Sound::Win: return tune({0, 4, 7, 12, 16}, 0.095);
    case Sound::Draw: return tune({2, 2}, 0.15);
    case Sound::Loss: break;
    }
    return tune({-1, -5, -8}, 0.16);
}

void mixIn(std::vector<double>& mix, const Strike& strike, Chance& chance) {
    const double length = strike.attack + 5 * strike.decay;
    const auto first = static_cast<std::size_t>(strike.start * sampleRate);
    const auto count = static_cast<std::size_t>(length * sampleRate);
    mix.resize(std::max(mix.size(), first + count));
    const std::vector<Partial> partials = partialsOf(strike.material);
    double angle = 0;
    double low = 0;
    double band = 0;
    for (std::size_t index = 0; index < count; ++index) {
        const double time = static_cast<double>(index) / sampleRate;
        const double step = turn * strike.hertz * std::pow(strike.bend, std::min(1.0, 2 * time / length)) / sampleRate;
        double value = 0;
        if (strike.material == Air) {
            // White noise through a state-variable filter, which leaves a band around the pitch.
            low += step * band;
            band += step * (2 * chance.fraction() - 1 - low - 0.6 * band);
            value = 0.5 * band / std::sqrt(step);
        } else {
            angle += step;
            for (const Partial& partial : partials) // the higher ones die sooner
                value += partial.level * std::sin(angle * partial.ratio) *
                         std::exp(-time * (partial.ratio - 1) / (3 * strike.decay));
        }
        const double rise = std::pow(std::sin(std::min(1.0, time / strike.attack) * turn / 4), 2);
        const double fall = std::exp(-std::max(0.0, time - strike.attack) / strike.decay);
        const double fade = std::min(1.0, (length - time) / strike.decay);
        mix[first + index] += strike.level * value * rise * fall * fade;
    }
}

double gainFor(const std::vector<double>& mix) {
    constexpr std::size_t window = sampleRate / 10;
    double energy = 0;
    double most = 0;
    double peak = 0;
    for (std::size_t index = 0; index < mix.size(); ++index) {
        energy += mix[index] * mix[index] - (index < window ? 0 : mix[index - window] * mix[index - window]);
        most = std::max(most, energy);
        peak = std::max(peak, std::abs(mix[index]));
    }
    return std::min(loudness / std::sqrt(most / window), highestPeak / peak);
}

} // namespace

std::vector<std::int16_t> samplesOf(Sound sound) {
    Chance chance(1);
    std::vector<double> mix;
    for (const Strike& strike : strikesOf(sound))
        mixIn(mix, strike, chance);
    const double gain = gainFor(mix) * INT16_MAX;
    std::vector<std::int16_t> samples(mix.size());
    std::ranges::transform(mix, samples.begin(),
                           [gain](double value) { return static_cast<std::int16_t>(value * gain); });
    return samples;
}

bool isTune(Sound sound) {
    return sound >= Sound::Line;
}

} // namespace madang
