#include "games/bingo/view/classroom/card_check.h"

#include "games/bingo/view/bingo_colours.h"
#include "games/bingo/view/card_painting.h"
#include "ui_card_check.h"
#include "widgets/board/painting.h"
#include "widgets/page/keys.h"
#include "widgets/style/scale.h"

#include <QRegularExpressionValidator>

namespace madang::bingo {
namespace {

/// More scroll, so that the card keeps its room.
constexpr int winnersInSight = 3;

} // namespace

CardCheck::CardCheck(QWidget* parent) : QWidget(parent), m_ui(std::make_unique<Ui::CardCheck>()) {
    m_ui->setupUi(this);
    m_ui->cardBox->setValidator(new QRegularExpressionValidator(QRegularExpression("[0-9]*"), this));
    followScale(this, [this] { m_ui->cardBox->setFixedWidth(scaled(72)); });
}

CardCheck::~CardCheck() = default;

void CardCheck::follow(const Classroom& classroom, const ClassSession& session) {
    m_classroom = &classroom;
    m_session = &session;
    m_round = classroom.question();
    connect(m_ui->cardBox, &QLineEdit::textChanged, this, &CardCheck::showCard);
    connect(m_ui->cardBox, &QLineEdit::returnPressed, this, &CardCheck::confirm);
}

void CardCheck::showRound() {
    if (m_round != m_classroom->question()) {
        m_round = m_classroom->question();
        m_typed.clear();
        check(0);
    }
    showWinners();
    showCard();
}

void CardCheck::check(int number) {
    m_ui->cardBox->setText(number > 0 ? QString::number(number) : QString());
}

std::optional<Check> CardCheck::checked() const {
    const QString typed = m_ui->cardBox->text();
    return typed.isEmpty() ? std::nullopt : std::optional(checkOf(typed.toInt(), *m_classroom, *m_session));
}

void CardCheck::confirm() {
    m_typed.clear();
    if (const std::optional<Check> now = checked(); now && now->result != Check::Result::NoSuchCard)
        emit confirmed(now->number);
}

bool CardCheck::type(const QKeyEvent& event) {
    if (isEnter(event) && m_typed.number()) {
        confirm();
        return true;
    }
    const bool isDigit =
        m_typed.type(event, [this](int number) { return number < 1000 && !m_sameNumber.hasExpired(); });
    m_sameNumber.setRemainingTime(std::chrono::seconds(2));
    if (!isDigit)
        return false;
    check(m_typed.number().value_or(0));
    return true;
}

void CardCheck::moveOn() {
    if (const std::optional<Check> now = checked();
        now && (now->result == Check::Result::NoSuchCard || !now->owner.isEmpty()))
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
    const std::optional<Check> now = checked();
    m_ui->checked->setPaint([](QPainter&, const QRectF&) {});
    if (!now) {
        m_ui->checkVerdict->setStatus(Tone::Info, tr("When someone shouts Bingo, type the number of their card."));
    } else {
        const Tone tone = std::array{Tone::Bad, Tone::Good, Tone::Info, Tone::Bad}.at(static_cast<int>(now->result));
        m_ui->checkVerdict->setStatus(tone, (now->owner + '\n' + now->verdict).trimmed());
    }
    if (now && now->result != Check::Result::NoSuchCard) {
        const CardFace face{m_classroom->cardNumbered(now->number), m_classroom->set()->pool,
                            Called::of(m_classroom->round().calls())};
        m_ui->checked->setPaint([face](QPainter& painter, const QRectF& rect) {
            const QRectF card(8, 4, 400, 400);
            painter.setTransform(fitting({416, 416}, rect), true);
            paintCardGround(painter, card, face.card.grid(), colours::card);
            paintCardFace(painter, card, face);
        });
    }
    emit changed();
}

void CardCheck::changeEvent(QEvent* event) {
    QWidget::changeEvent(event);
    if (event->type() == QEvent::LanguageChange)
        m_ui->retranslateUi(this);
    else if (event->type() == QEvent::FontChange && m_classroom)
        showWinners();
}

} // namespace madang::bingo
