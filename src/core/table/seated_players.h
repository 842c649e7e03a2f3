#pragma once

#include "core/table/cast.h"

#include <QCoreApplication>

namespace madang {

/// The players at a table as everyone sees them: names, faces, and sentences about them.
class SeatedPlayers {
    Q_DECLARE_TR_FUNCTIONS(SeatedPlayers)

public:
    /// One sentence in the two forms that grammar needs. In the second, %1 is the name.
    struct Forms {
        QString you;
        QString named;
    };

    SeatedPlayers() = default;
    SeatedPlayers(Players players, QList<Character> characters);

    /// As that seat's own phone speaks of them.
    SeatedPlayers seenFrom(int seat) const;
    bool isYou(int seat) const { return m_reader ? seat == m_reader : madang::isYou(m_players, seat); }

    const Players& players() const { return m_players; }
    int size() const { return static_cast<int>(m_players.size()); }

    /// Elided if it is long. A computer goes by the name of its character.
    QString name(int seat) const;

    /// A typed name is fenced in, so that one written from right to left cannot scramble its sentence.
    QString isolatedName(int seat) const;

    /// For the other party in a sentence: "you", or a name.
    QString object(int seat) const;

    /// All placeholders are filled at once, so a "%1" in a name stays as typed.
    template <class... Texts>
    QString say(int seat, const Forms& forms, const Texts&... texts) const {
        if (!isYou(seat))
            return forms.named.arg(isolatedName(seat), texts...);
        if constexpr (sizeof...(texts) == 0)
            return forms.you;
        else
            return forms.you.arg(texts...);
    }

    QString turnOf(int seat) const;
    QString victoryOf(int seat) const;
    /// Who won, by the highest of these scores.
    QString verdictOn(const QList<int>& scores) const;

    Character character(int seat) const { return m_characters[seat]; }

    bool isAway(int seat) const { return m_away.contains(seat); }
    void markAway(int seat) { m_away.append(seat); }

    bool operator==(const SeatedPlayers&) const = default;

private:
    Players m_players;
    QList<Character> m_characters;
    QStringList m_shortNames;
    QList<int> m_away;
    std::optional<int> m_reader;
};

} // namespace madang
