#include "widgets/table/face_chooser.h"

#include "widgets/style/scale.h"
#include "widgets/table/characters.h"

#include <QPainter>

namespace madang {

FaceChooser::FaceChooser(QWidget* parent) : QComboBox(parent) {
    const int side = scaled(28);
    setIconSize({side, side});
    setMaxVisibleItems(characterCount);
    setAccessibleName(tr("Face"));
    for (int index = 0; index < characterCount; ++index) {
        QPixmap face(iconSize() * devicePixelRatio());
        face.setDevicePixelRatio(devicePixelRatio());
        face.fill(Qt::transparent);
        QPainter painter(&face);
        painter.setRenderHint(QPainter::Antialiasing);
        paintFace(painter, {side / 2.0, side * 0.47}, side * 0.47, static_cast<Character>(index));
        painter.end();
        addItem(face, nameOf(static_cast<Character>(index)));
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
