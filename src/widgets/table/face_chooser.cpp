#include "widgets/table/face_chooser.h"

#include "widgets/style/scale.h"
#include "widgets/table/characters.h"

namespace madang {

FaceChooser::FaceChooser(QWidget* parent) : QComboBox(parent) {
    const int side = scaled(28);
    setIconSize({side, side});
    setMaxVisibleItems(characterCount);
    setAccessibleName(tr("Face"));
    for (int index = 0; index < characterCount; ++index) {
        const auto character = static_cast<Character>(index);
        addItem(pictureOf(character, side, devicePixelRatio()), nameOf(character));
    }
}

void FaceChooser::setCharacter(Character chosen) {
    m_before = chosen;
    setCurrentIndex(static_cast<int>(chosen));
}

void FaceChooser::keepApart(const QList<FaceChooser*>& choosers) {
    for (FaceChooser* chooser : choosers) {
        connect(chooser, &QComboBox::activated, chooser, [chooser, choosers] {
            for (FaceChooser* other : choosers) {
                if (other != chooser && other->character() == chooser->character())
                    other->setCharacter(chooser->m_before);
            }
            chooser->m_before = chooser->character();
        });
    }
}

} // namespace madang
