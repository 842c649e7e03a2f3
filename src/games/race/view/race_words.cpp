#include "games/race/view/race_words.h"

namespace madang::race {
namespace {

struct Words {
    Q_DECLARE_TR_FUNCTIONS(RaceWords)
};

} // namespace

QString nameOf(Square kind) {
    switch (kind) {
    case Square::Wheel: return Words::tr("Lucky wheel");
    case Square::Mine: return Words::tr("Mine");
    case Square::Pause: return Words::tr("Pause");
    case Square::Tunnel: return Words::tr("Time tunnel");
    case Square::Plain: break;
    }
    return {};
}

QString effectOf(Square kind) {
    switch (kind) {
    case Square::Wheel: return Words::tr("Swap or bomb");
    case Square::Mine: return Words::tr("Back 6");
    case Square::Pause: return Words::tr("Miss a turn");
    case Square::Tunnel: return Words::tr("Forward 10");
    case Square::Plain: break;
    }
    return {};
}

QString describeSquare(int square) {
    if (square == 0)
        return Words::tr("Start. Nobody is sent back from here.");
    if (square == finish)
        return Words::tr("Finish. The first to get here wins.");
    if (track[square] == Square::Plain)
        return Words::tr("Square %1").arg(square);
    return Words::tr("Square %1 · %2: %3").arg(QString::number(square), nameOf(track[square]), effectOf(track[square]));
}

QString describe(const Cast& cast, const Link& link) {
    const int seat = link.seat;
    const QString square = QString::number(link.after.squares[seat]);
    switch (link.kind) {
    case Link::Kind::Walk:
        return cast.say(seat,
                        {Words::tr("You roll %1 and go to %2."), Words::tr("%1 rolls %2 and goes to %3.", "a computer"),
                         Words::tr("%1 rolls %2 and goes to %3.", "a person")},
                        QString::number(link.value), square);
    case Link::Kind::SentBack:
        return cast.say(seat,
                        {Words::tr("You are landed on: back to %1."),
                         Words::tr("%1 is landed on: back to %2.", "a computer"),
                         Words::tr("%1 is landed on: back to %2.", "a person")},
                        square);
    case Link::Kind::Mine:
        return cast.say(seat,
                        {Words::tr("You hit a mine: back to %1."),
                         Words::tr("%1 hits a mine: back to %2.", "a computer"),
                         Words::tr("%1 hits a mine: back to %2.", "a person")},
                        square);
    case Link::Kind::Tunnel:
        return cast.say(seat,
                        {Words::tr("You take the tunnel to %1."), Words::tr("%1 takes the tunnel to %2.", "a computer"),
                         Words::tr("%1 takes the tunnel to %2.", "a person")},
                        square);
    case Link::Kind::Pause:
        return cast.say(seat, {Words::tr("You must miss a turn."), Words::tr("%1 must miss a turn.", "a computer"),
                               Words::tr("%1 must miss a turn.", "a person")});
    case Link::Kind::Wheel:
        return cast.say(seat, {Words::tr("You reach the lucky wheel."),
                               Words::tr("%1 reaches the lucky wheel.", "a computer"),
                               Words::tr("%1 reaches the lucky wheel.", "a person")});
    case Link::Kind::Swap:
        return cast.say(seat,
                        {Words::tr("You swap places with %1."), Words::tr("%1 swaps places with %2.", "a computer"),
                         Words::tr("%1 swaps places with %2.", "a person")},
                        cast.object(link.value));
    case Link::Kind::Bomb:
        return cast.say(seat,
                        {Words::tr("You bomb %1 back to %2."), Words::tr("%1 bombs %2 back to %3.", "a computer"),
                         Words::tr("%1 bombs %2 back to %3.", "a person")},
                        cast.object(link.value), QString::number(link.after.squares[link.value]));
    case Link::Kind::MissedTurn: break;
    }
    return cast.say(seat, {Words::tr("You sit this turn out."), Words::tr("%1 sits this turn out.", "a computer"),
                           Words::tr("%1 sits this turn out.", "a person")});
}

} // namespace madang::race
