#pragma once

#include "core/table/seated_players.h"
#include "games/bridge/model/play/play_rules.h"
#include "games/bridge/model/play/review.h"
#include "games/bridge/words/board_words.h"

namespace madang::bridge {

/// All that the play screen says of a position.
class PlayWords {
    Q_DECLARE_TR_FUNCTIONS(PlayWords)

public:
    PlayWords(SeatedPlayers seated, const View& view, Notation notation)
        : m_seated(std::move(seated)), m_view(view), m_notation(notation) {}

    /// In Explore the seats have no players, and go by the compass.
    QString nameAt(Seat seat) const;
    /// Under the name: the seat, its part, and any points that it announced.
    QString captionAt(Seat seat) const;

    QString place() const;
    QString turn() const;
    /// For the person who is to choose.
    QString task() const;
    QString lesson() const;
    QString whyNot(Card card) const;

    QString contract() const;
    QString nameOf(const Contract& contract) const;
    QString need() const;
    QString tricksSoFar() const;
    QStringList linesOf(const Event& event) const;

    QString outcome() const;
    QString summary(const std::optional<Review>& review) const;

private:
    QString sentence(Seat seat, const QString& you, const QString& other, const QString& what) const;

    SeatedPlayers m_seated;
    View m_view;
    Notation m_notation;
};

QString signedScore(int score);
QString describeMissingSolver();

} // namespace madang::bridge
