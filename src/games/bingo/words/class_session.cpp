#include "games/bingo/words/class_session.h"

#include "games/bingo/words/pupil_phone.h"

namespace madang::bingo {

ClassSession::ClassSession(Classroom& classroom, Room& room, QObject* parent)
    : Session(parent), m_classroom(classroom), m_room(room) {
    connect(&room, &Room::changed, this, &ClassSession::followRoom);
    connect(&classroom, &Classroom::changed, this, &ClassSession::followRoom);
    connect(&classroom, &Classroom::switched, this, &ClassSession::followRoom);
    connect(&classroom, &Classroom::started, this, &ClassSession::askOver);
}

void ClassSession::setOnScreen(bool onScreen) {
    m_isOnScreen = onScreen;
    followRoom();
}

void ClassSession::askOver() {
    if (m_classroom.set())
        m_room.moveTo(*this);
}

void ClassSession::followRoom() {
    if (m_isOnScreen && !m_room.session())
        askOver();
    if (m_room.session() == this)
        giveOutCards();
    emit changed();
}

void ClassSession::giveOutCards() {
    QList<GuestId> pupils;
    for (const Guest& guest : m_room.guests())
        pupils << guest.id;
    m_classroom.giveCardsTo(pupils);
}

QString ClassSession::ownerOf(int number) const {
    const Guest* pupil = pupilWith(number);
    return pupil ? QString("%1 (%2)").arg(pupil->name, QString::number(number)) : tr("No. %1").arg(number);
}

PhoneDisplay ClassSession::displayFor(const Guest& guest) const {
    PhoneDisplay display = displayOfPupil(guest, m_classroom.viewAt(*m_classroom.seatOf(guest.id)));
    display.question = m_classroom.question();
    return display;
}

void ClassSession::takeTap(const Guest& guest, Tap tap) {
    m_classroom.act({*m_classroom.seatOf(guest.id), m_classroom.question(), pupilChoiceOf(tap)});
}

} // namespace madang::bingo
