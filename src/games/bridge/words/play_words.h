#pragma once

#include "core/table/seated_players.h"
#include "games/bridge/model/cards/notation.h"
#include "games/bridge/model/coach/review.h"
#include "games/bridge/model/play/play_rules.h"

namespace madang::bridge {

/// What the screen and the phones say of a position. They speak to someone who sits alone or holds the phone, and
/// otherwise of everyone by name.
class PlayWords {
    Q_DECLARE_TR_FUNCTIONS(PlayWords)

public:
    PlayWords(SeatedPlayers seated, View view, Notation notation);

    /// The seat that is spoken to.
    std::optional<Seat> reader() const { return m_reader; }

    /// In Explore the seats have no players, and go by the compass.
    QString nameAt(Seat seat) const;
    /// Under the name: the seat, its part, and any points that it announced.
    QString captionAt(Seat seat) const;

    QString way() const;
    QString place() const;
    QString turn() const;
    /// For the person who is to choose.
    QString task() const;
    /// For a first game of Minibridge, a sentence at a time.
    QStringList lesson() const;
    QString whyNot(Card card) const;

    QString contract() const;
    QString nameOf(const Contract& contract) const;
    QString need() const;
    QString tricksSoFar() const;

    /// For a screen reader.
    QString dealt() const;
    QStringList linesOf(const Event& event) const;

    QString outcome() const;
    QString summary(const std::optional<Review>& review) const;

private:
    QString sentence(Seat seat, const QString& you, const QString& other, const QString& what) const;
    QString playerAt(Seat seat) const;

    SeatedPlayers m_seated;
    View m_view;
    Notation m_notation;
    std::optional<Seat> m_reader;
};

QString signedScore(int score);
QString describeMissingSolver();

} // namespace madang::bridge
