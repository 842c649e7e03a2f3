#pragma once

#include "core/guests/phone_display.h"
#include "core/table/seated_players.h"

namespace madang {

/// Where one phone's owner is at a table.
struct PhonePlace {
    SeatedPlayers seated;    ///< who speak of the owner as "you"
    std::optional<int> seat; ///< empty for someone who watches
    bool isAsked = false;    ///< only then may the phone offer taps

    Viewer viewer() const { return seat ? Viewer::at(*seat) : Viewer::room(); }
    PhoneDisplay::Remark remarkOn(int who, const QString& text) const { return {seated.character(who), text}; }
};

/// A game's part in what a table's phones show, and what their taps mean.
class PhoneGame {
public:
    virtual ~PhoneGame() = default;

    /// The game must be over.
    virtual QString verdict(const PhonePlace& place) const = 0;
    /// Adds the position after so many moves, and what led to it.
    virtual void fill(PhoneDisplay& display, int moves, const PhonePlace& place) const = 0;
    virtual void answer(int seat, Question question, Tap tap) = 0;
};

/// Joins a game to its words. Those are pure functions that are given one viewer's view, and so cannot leak a secret.
template <class Game, class Words>
class PhoneGameOf : public PhoneGame {
public:
    explicit PhoneGameOf(Game& game) : m_game(game) {}

    QString verdict(const PhonePlace& place) const override {
        return Words::verdict(place.seated, m_game.view(place.viewer()));
    }

    void fill(PhoneDisplay& display, int moves, const PhonePlace& place) const override {
        const QList<Event> recent = sinceOwnTurn(moves, place);
        for (const Event& event : recent) {
            for (const PhoneDisplay::Remark& remark : Words::newsOf(event, place))
                display.news.prepend(remark);
        }
        Words::fill(display, m_game.viewAfter(moves, place.viewer()), recent, place);
    }

    void answer(int seat, Question question, Tap tap) override {
        m_game.act({seat, question, Words::choiceOf(tap, m_game.view(Viewer::at(seat)))});
    }

private:
    using Event = typename Game::Event;

    /// From the owner's own last move on, in order. Someone who watches gets the last few.
    QList<Event> sinceOwnTurn(int moves, const PhonePlace& place) const {
        constexpr int mostForWatcher = 4;
        QList<Event> events;
        for (int index = moves - 1; index >= 0; --index) {
            events.prepend(m_game.eventAt(index, place.viewer()));
            if (place.seat ? Words::moverOf(events.first()) == place.seat : events.size() == mostForWatcher)
                break;
        }
        return events;
    }

    Game& m_game;
};

} // namespace madang
