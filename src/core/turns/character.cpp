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
    // Any four who are given their characters get a blue, an orange, a dark one and a raspberry, which differ to every
    // eye.
    constexpr std::array<Rgb, characterCount> colours{0x1D6BD0, 0xB85A0A, 0x40203F, 0xDD1166, 0x1B7F4B, 0x0B7A80,
                                                      0xB3362B, 0x8349C4, 0x667400, 0xA86400, 0x262B45, 0xD81472};
    return colours.at(static_cast<int>(character));
}

} // namespace madang
