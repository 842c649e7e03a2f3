#include "games/bingo/view/panel/review_box.h"

#include "games/bingo/words/coach_words.h"
#include "ui_review_box.h"

namespace madang::bingo {

ReviewBox::ReviewBox(QWidget* parent) : QWidget(parent), m_ui(std::make_unique<Ui::ReviewBox>()) {
    m_ui->setupUi(this);
    connect(m_ui->backButton, &QPushButton::clicked, this, [this] { m_review->goTo(m_review->index() - 1); });
    connect(m_ui->forwardButton, &QPushButton::clicked, this, [this] { m_review->goTo(m_review->index() + 1); });
    connect(m_ui->strip, &ProspectStrip::chosen, this, [this](int call) { m_review->goTo(call); });
    connect(m_ui->againButton, &QPushButton::clicked, this, &ReviewBox::retryRequested);
    connect(m_ui->doneButton, &QPushButton::clicked, this, &ReviewBox::done);
    hide();
}

ReviewBox::~ReviewBox() = default;

void ReviewBox::begin(const BingoGame& game) {
    m_review = std::make_unique<Review>(game);
    connect(m_review.get(), &Review::changed, this, &ReviewBox::changed);
    show();
    emit changed();
}

void ReviewBox::end() {
    m_review.reset();
    hide();
}

void ReviewBox::step(QPoint direction) {
    using Branch = Review::Branch;
    const std::optional<Review::Excursion> now = m_review->excursion();
    if (direction.y() > 0 && m_review->slip())
        follow({now ? Branch::Better : Branch::Made, 1});
    else if (direction.y() < 0 && now)
        follow({Branch::Made, now->branch == Branch::Better ? 1 : 0});
    else if (now)
        follow({now->branch, now->calls + direction.x()});
    else
        m_review->goTo(m_review->index() + direction.x() + direction.y());
}

void ReviewBox::describeFor(const SeatedPlayers& seated) {
    m_ui->strip->showReview(*m_review, seated);
    if (!m_review->isReady())
        return m_ui->note->setStatus(Tone::Info, tr("Thinking…"));
    const bool isLost = m_review->judgementAt(m_review->index()).before == Prospect::Loss;
    m_ui->note->setStatus(m_review->slip() || isLost ? Tone::Info : Tone::Good, commentOn(*m_review, seated));
}

void ReviewBox::changeEvent(QEvent* event) {
    QWidget::changeEvent(event);
    if (event->type() == QEvent::LanguageChange)
        m_ui->retranslateUi(this);
}

} // namespace madang::bingo
