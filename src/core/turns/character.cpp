#include "core/turns/character.h"

#include <QCoreApplication>

namespace madang {

namespace {

struct CharacterWords {
    Q_DECLARE_TR_FUNCTIONS(Characters)
};

} // namespace

QString nameOf(Character character) {
    return std::array{CharacterWords::tr("Cat"),      CharacterWords::tr("Bear"),    CharacterWords::tr("Owl"),
                      CharacterWords::tr("Rabbit"),   CharacterWords::tr("Robot"),   CharacterWords::tr("Frog"),
                      CharacterWords::tr("Fox"),      CharacterWords::tr("Pig"),     CharacterWords::tr("Chick"),
                      CharacterWords::tr("Elephant"), CharacterWords::tr("Penguin"), CharacterWords::tr("Sheep")}
        .at(static_cast<int>(character));
}

Character freeCharacter(Character wish, const QList<Character>& taken) {
    for (int tries = 0; tries < characterCount && taken.contains(wish); ++tries)
        wish = static_cast<Character>((static_cast<int>(wish) + 1) % characterCount);
    return wish;
}

Rgb rgbOf(Character character) {
    constexpr std::array<Rgb, characterCount> colours{0x1D6BD0, 0xB85A0A, 0xC2306B, 0x8349C4, 0x1B7F4B, 0x0B7A80,
                                                      0xB3362B, 0x4A55B8, 0x667400, 0x56626D, 0x1F7AA8, 0x7A5B2E};
    return colours.at(static_cast<int>(character));
}

} // namespace madang
