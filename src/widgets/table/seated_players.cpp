#include "widgets/table/seated_players.h"

#include "widgets/board/painting.h"
#include "widgets/style/labels.h"
#include "widgets/style/theme.h"

namespace madang {

QString SeatedPlayers::name(int seat) const {
    return shortened(nameOf(m_players, seat), 13);
}

QString SeatedPlayers::object(int seat) const {
    if (isYou(m_players, seat))
        return tr("you");
    return m_players[seat].isPerson()
               ? tr("%1", "a person's name, with an honorific if the language has one").arg(name(seat))
               : name(seat);
}

QString SeatedPlayers::turnOf(int seat) const {
    return say(seat, {tr("Your turn"), tr("%1's turn", "a computer"), tr("%1's turn", "a person")});
}

QString SeatedPlayers::victoryOf(int seat) const {
    return say(seat, {tr("You won!"), tr("%1 won!", "a computer"), tr("%1 won!", "a person")});
}

QColor SeatedPlayers::colour(int seat) {
    return theme().seats.at(seat);
}

void SeatedPlayers::paintToken(QPainter& painter, QPointF centre, double radius, int seat) const {
    fillCircle(painter, centre + QPointF(0, radius * 0.12), radius, theme().shadow);
    fillCircle(painter, centre, radius, theme().white);
    fillCircle(painter, centre, radius * 0.88, colour(seat));
    drawLabel(painter, squareAround(centre, radius * 0.8), marksOf(m_players).at(seat),
              {radius * 1.05, theme().white, QFont::Bold});
}

} // namespace madang
