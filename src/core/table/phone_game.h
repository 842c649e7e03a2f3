#pragma once

#include "core/guests/phone_display.h"
#include "core/table/seated_players.h"

namespace madang {

/// Where one phone's owner is at a table.
struct PhonePlace {
    SeatedPlayers seated;
    std::optional<int> seat; ///< empty for someone who watches
    bool isAsked = false;    ///< only then may the phone offer taps

    Viewer viewer() const { return seat ? Viewer::at(*seat) : Viewer::room(); }
};

/// A game's part in what a table's phones show, and what their taps mean.
class PhoneGame {
public:
    virtual ~PhoneGame() = default;

    virtual QStringList linesOf(int event, const PhonePlace& place) const = 0;
    /// The game must be over.
    virtual QString verdict(const PhonePlace& place) const = 0;
    /// Adds the position after so many moves.
    virtual void fill(PhoneDisplay& display, int moves, const PhonePlace& place) const = 0;
    virtual void answer(int seat, Question question, Tap tap) = 0;
};

/// Joins a game to its words. Those are pure functions that are given one viewer's view, and so cannot leak a secret.
template <class Game, class Words>
class PhoneGameOf : public PhoneGame {
public:
    explicit PhoneGameOf(Game& game) : m_game(game) {}

    QStringList linesOf(int event, const PhonePlace& place) const override {
        return Words::linesOf(place.seated, m_game.eventAt(event, place.viewer()));
    }

    QString verdict(const PhonePlace& place) const override {
        return Words::verdict(place.seated, m_game.view(place.viewer()));
    }

    void fill(PhoneDisplay& display, int moves, const PhonePlace& place) const override {
        Words::fill(display, m_game.viewAfter(moves, place.viewer()), place);
    }

    void answer(int seat, Question question, Tap tap) override {
        m_game.act({seat, question, Words::choiceOf(tap, m_game.view(Viewer::at(seat)))});
    }

private:
    Game& m_game;
};

} // namespace madang
