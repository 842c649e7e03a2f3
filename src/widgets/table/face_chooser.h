#pragma once

#include "widgets/table/characters.h"

#include <QComboBox>

namespace madang {

/// A drop-down of the characters, each with its face.
class FaceChooser : public QComboBox {
    Q_OBJECT

public:
    explicit FaceChooser(QWidget* parent = nullptr);

    Character character() const { return static_cast<Character>(currentIndex()); }
    void setCharacter(Character chosen);

    /// When one of these is given a face that another has, the two swap.
    static void keepApart(const QList<FaceChooser*>& choosers);

private:
    Character m_before = Character::Cat;
};

} // namespace madang
