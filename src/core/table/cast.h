#pragma once

#include "core/turns/character.h"
#include "core/turns/players.h"

#include <QMap>
#include <QObject>

namespace madang {

/// Which character each player has chosen. One serves all tabs, so players keep their faces from game to game.
/// A person is known by the name that they typed, and anyone else by their number among their kind. A guest brings
/// their own face, which no choice here can change.
class Cast : public QObject {
    Q_OBJECT

public:
    using Choices = QMap<QString, Character>;

    explicit Cast(Choices chosen = {}, QObject* parent = nullptr) : QObject(parent), m_choices(std::move(chosen)) {}

    const Choices& choices() const { return m_choices; }

    /// By seat, and all different. Whoever has not chosen, or has chosen one that is taken, is given one.
    QList<Character> charactersOf(const Players& players) const;
    void choose(const Players& players, const QList<Character>& characters);

signals:
    void changed();

private:
    Choices m_choices;
};

} // namespace madang
