#include "games/bingo/view/classroom/card_check.h"

#include "games/bingo/view/bingo_colours.h"
#include "games/bingo/view/card_painting.h"
#include "ui_card_check.h"
#include "widgets/board/painting.h"
#include "widgets/page/keys.h"

namespace madang::bingo {
namespace {

/// More scroll, so that the card keeps its room.
constexpr int winnersInSight = 3;

} // namespace

CardCheck::CardCheck(QWidget* parent) : QWidget(parent), m_ui(std::make_unique<Ui::CardCheck>()) {
    m_ui->setupUi(this);
}

CardCheck::~CardCheck() = default;

void CardCheck::follow(const Classroom& classroom, const ClassSession& session) {
    m_classroom = &classroom;
    m_session = &session;
    connect(m_ui->cardBox, &QSpinBox::valueChanged, this, &CardCheck::showCard);
}

void CardCheck::showRound() {
    m_ui->cardBox->setMaximum(m_classroom->cardCount());
    showWinners();
    showCard();
}

void CardCheck::check(int number) {
    m_ui->cardBox->setValue(number);
}

bool CardCheck::type(const QKeyEvent& event) {
    if (isEnter(event) && m_typed.number()) {
        m_typed.clear();
        return true;
    }
    const bool isDigit = m_typed.type(event, [](int number) { return number < 1000; });
    if (!isDigit)
        return false;
    const int number = m_typed.number().value_or(0);
    check(number <= m_classroom->cardCount() ? number : 0);
    if (number > m_classroom->cardCount())
        m_ui->checkVerdict->setStatus(Tone::Bad,
                                      tr("There is no card %1. Press Enter, and type it again.").arg(number));
    return true;
}

void CardCheck::moveOn() {
    if (m_classroom->pupilWith(m_ui->cardBox->value()))
        check(0);
    m_typed.clear();
}

void CardCheck::showWinners() {
    QListWidget& list = *m_ui->winnersList;
    const QList<int> winners = m_classroom->winners();
    while (list.count() > winners.size())
        delete list.item(list.count() - 1);
    for (int place = 0; place < winners.size(); ++place) {
        QListWidgetItem* item = place < list.count() ? list.item(place) : new QListWidgetItem(&list);
        item->setText(QString::number(place + 1) + ". " + m_session->ownerOf(winners[place]));
    }
    list.setFixedHeight(std::min(list.count(), winnersInSight) * list.sizeHintForRow(0) + 2 * list.frameWidth());
    list.setVisible(!winners.isEmpty());
    m_ui->winnersLabel->setVisible(!winners.isEmpty());
}

void CardCheck::showCard() {
    const ClassSet& set = *m_classroom->set();
    if (m_ui->cardBox->value() == 0) {
        m_ui->checked->setPaint([](QPainter&, const QRectF&) {});
        return m_ui->checkVerdict->setStatus(Tone::Info,
                                             tr("When someone shouts Bingo, type the number of their card."));
    }
    const QList<int> calls = m_classroom->round().calls();
    CardFace face{m_classroom->cardNumbered(m_ui->cardBox->value()), set.pool};
    for (const int number : calls)
        face.called = face.called.with(number);
    m_ui->checked->setPaint([face](QPainter& painter, const QRectF& rect) {
        const QRectF card(8, 4, 400, 400);
        painter.setTransform(fitting({416, 416}, rect), true);
        paintCardGround(painter, card, face.card.grid(), colours::card);
        paintCardFace(painter, card, face);
    });
    const int lines = face.card.linesAfter(face.called);
    const QString name = m_session->ownerOf(m_ui->cardBox->value()) + '\n';
    const bool waits = m_classroom->verdictOnCard(m_ui->cardBox->value()) == ClaimVerdict::Waiting;
    if (const std::optional<int> since = winningCall(face.card, calls, set.target); since && !waits)
        m_ui->checkVerdict->setStatus(
            Tone::Good, name + tr("Bingo! %n line(s), and a win since call %1.", nullptr, lines).arg(*since));
    else if (m_classroom->round().showsClue)
        m_ui->checkVerdict->setStatus(Tone::Info,
                                      name + tr("The clue on screen is not marked yet. Show its answer first."));
    else
        m_ui->checkVerdict->setStatus(Tone::Bad,
                                      name + tr("Not yet: %n line(s) of %1.", nullptr, lines).arg(set.target));
}

void CardCheck::changeEvent(QEvent* event) {
    QWidget::changeEvent(event);
    if (event->type() == QEvent::LanguageChange)
        m_ui->retranslateUi(this);
    else if (event->type() == QEvent::FontChange && m_classroom)
        showWinners();
}

} // namespace madang::bingo
