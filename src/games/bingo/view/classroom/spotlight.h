#pragma once

#include "games/bingo/view/card_painting.h"
#include "games/bingo/words/check_words.h"

namespace madang::bingo {

/// A card that is being checked, as it takes the show over. Only a winner is named, and no pupil's own marks are shown.
class Spotlight {
    Q_DECLARE_TR_FUNCTIONS(Spotlight)

public:
    Spotlight(const Check& check, const Classroom& classroom, const ClassSession& session);

    /// All that it says.
    QString text() const;
    void paint(QPainter& painter, const QRectF& room) const;

private:
    struct Winner {
        QString text;
        std::optional<Character> face = {};
    };

    static void paintWinner(QPainter& painter, const QRectF& rect, const Winner& winner);

    QString m_verdict;
    std::optional<CardFace> m_face;
    std::optional<Winner> m_winner; ///< this card's owner, if it has won
    QList<Winner> m_winners;
};

} // namespace madang::bingo
