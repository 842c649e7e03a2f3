#include "games/bingo/view/bingo_board.h"
#include "games/bingo/view/bingo_page.h"
#include "games/bingo/view/card_screen.h"
#include "games/bingo/view/classroom/pupil_screen.h"
#include "ui_bingo_panel.h"
#include <QKeyEvent>

namespace madang::bingo {

// Bingo with guests: their cards on their phones, and a hidden card at a screen that they can all see.

void BingoPage::setUpGuests(Room& guests) {
    connect(&guests, &Room::changed, this, &BingoPage::giveOutCards);
    connect(&m_game.classroom(), &Classroom::changed, this, &BingoPage::giveOutCards);
    connect(&m_game.classroom(), &Classroom::switched, this, &BingoPage::giveOutCards);
    connect(m_ui->lookButton, &QPushButton::pressed, this, [this] { look(true); });
    connect(m_ui->lookButton, &QPushButton::released, this, [this] { look(false); });
    m_board->installEventFilter(this);
    welcome(guests, m_game, Rules::mostSeats, PlayedBy::Normal);
}

void BingoPage::giveOutCards() {
    Classroom& classroom = m_game.classroom();
    if (classroom.isInSession()) {
        QList<GuestId> pupils;
        for (const Guest& guest : room().guests())
            pupils << guest.id;
        classroom.giveCardsTo(pupils);
    }
    if (std::exchange(m_wasInSession, classroom.isInSession()) != classroom.isInSession())
        followRoom();
}

bool BingoPage::isUnderWay() const {
    return m_game.classroom().isInSession() || TablePage::isUnderWay();
}

bool BingoPage::hasPlaceFor(GuestId guest) const {
    return m_game.classroom().isInSession() || TablePage::hasPlaceFor(guest);
}

Screen BingoPage::screenFor(const Guest& guest) const {
    return m_game.classroom().isInSession() ? screenOfPupil(m_game.classroom(), guest) : TablePage::screenFor(guest);
}

void BingoPage::takeTap(const Guest& guest, Tap tap) {
    if (m_game.classroom().isInSession())
        takePupilsTap(m_game.classroom(), guest.id, tap);
    else
        TablePage::takeTap(guest, tap);
}

std::optional<Notice> BingoPage::warning() {
    return m_game.classroom().isInSession() ? std::nullopt : TablePage::warning();
}

/// A tap is the number of an entry.
void BingoPage::fillScreen(Screen& screen, std::optional<int> seat, bool asked) const {
    if (!seat)
        return;
    const View view = m_game.viewAfter(eventsShown(), Viewer::at(*seat));
    const Card card = *view.cards[*seat];
    screen.standing = tr("Lines: %1 of %2").arg(*view.linesOf(*seat)).arg(view.terms.target);
    if (asked)
        screen.note = view.pool.hasWords() ? tr("Pick a word to call.") : tr("Pick a number to call.");
    showCard(screen, card, view.pool, card.marks(view.position.called), [&](int cell) {
        return asked && !view.position.called.contains(card.numberAt(cell)) ? std::optional(Tap{card.numberAt(cell)})
                                                                            : std::nullopt;
    });
}

void BingoPage::answerTap(int seat, Tap tap) {
    m_game.act({seat, shownQuestion(), {static_cast<int>(tap)}});
}

bool BingoPage::canLook() const {
    const BingoBoard::Scene& scene = m_board->scene();
    return screenIsShared() && scene.view.terms.hidden && !scene.view.isOver() && !m_review &&
           isAtScreen(scene.largeSeat);
}

/// The next call covers the card again.
void BingoPage::look(bool looking) {
    playback().finish();
    if (!canLook())
        return;
    BingoBoard::Scene scene = m_board->scene();
    scene.view = m_game.view(looking ? Viewer::at(scene.largeSeat) : Viewer::room());
    m_board->showScene(scene);
}

bool BingoPage::eventFilter(QObject* /*watched*/, QEvent* event) {
    const QEvent::Type type = event->type();
    if (type == QEvent::FocusOut && !m_ui->lookButton->isDown() && playback().isIdle())
        look(false);
    const bool isSpace = (type == QEvent::KeyPress || type == QEvent::KeyRelease) &&
                         static_cast<QKeyEvent*>(event)->key() == Qt::Key_Space;
    const bool isRightButton = (type == QEvent::MouseButtonPress || type == QEvent::MouseButtonRelease) &&
                               static_cast<QMouseEvent*>(event)->button() == Qt::RightButton;
    if ((!isSpace && !isRightButton) || !canLook())
        return false;
    if (isRightButton || !static_cast<QKeyEvent*>(event)->isAutoRepeat())
        look(type == QEvent::KeyPress || type == QEvent::MouseButtonPress);
    return true;
}

} // namespace madang::bingo
