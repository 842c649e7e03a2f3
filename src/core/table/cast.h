#pragma once

#include "core/people/person.h"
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

    /// Those of the household who have a name.
    const People& people() const { return m_people; }
    /// The name of whoever is using Madang. A player at the screen who gives none has that person's face.
    const QString& nameAtScreen() const { return m_nameAtScreen; }
    void setPeople(const People& people, const QString& nameAtScreen);
    /// An empty name stands for someone who is alone.
    Character faceOf(const QString& name) const;
    void setFace(const QString& name, Character face);

    /// People go by the name that they have now. Among others, so does whoever is using Madang and gave none.
    Players withPresentNames(Players players) const;

    /// By seat, and all different. Whoever has not chosen, or has chosen one that is taken, is given one.
    QList<Character> charactersOf(const Players& players) const;
    void choose(const Players& players, const QList<Character>& characters);

signals:
    void changed();

private:
    QString nameAt(const Players& players, int seat) const;
    QString keyAt(const Players& players, int seat) const;

    Choices m_choices;
    People m_people;
    QString m_nameAtScreen;
};

} // namespace madang
