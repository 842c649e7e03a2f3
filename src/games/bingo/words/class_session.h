#pragma once

#include "core/guests/room.h"
#include "games/bingo/model/classroom/classroom.h"

namespace madang::bingo {

/// A class as its pupils' phones take part in it. Every guest gets a card, and all may act at once.
class ClassSession : public Session {
    Q_OBJECT

public:
    ClassSession(Classroom& classroom, Room& room, QObject* parent = nullptr);

    /// Phones that are at no game yet come to the class while it is on the screen.
    void setOnScreen(bool onScreen);
    bool arePhonesElsewhere() const { return m_room.session() && m_room.session() != this; }

    const Room& room() const { return m_room; }
    /// Null for a printed card.
    const Guest* pupilWith(int number) const { return m_room.find(m_classroom.pupilWith(number)); }

    /// The pupil's name and the card's number, or for a printed card only that.
    QString ownerOf(int number) const;

    bool hasPlaceFor(GuestId /*guest*/) const override { return true; }
    void askOver() override;
    PhoneDisplay displayFor(const Guest& guest) const override;
    void takeTap(const Guest& guest, Tap tap) override;

private:
    void followRoom();
    void giveOutCards();

    Classroom& m_classroom;
    Room& m_room;
    bool m_isOnScreen = false;
};

} // namespace madang::bingo
