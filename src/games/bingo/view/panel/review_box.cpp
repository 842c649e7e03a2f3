#include "games/bingo/view/panel/review_box.h"

#include "games/bingo/words/bingo_words.h"
#include "ui_review_box.h"

namespace madang::bingo {

ReviewBox::ReviewBox(QWidget* parent) : QWidget(parent), m_ui(std::make_unique<Ui::ReviewBox>()) {
    m_ui->setupUi(this);
    connect(m_ui->backButton, &QPushButton::clicked, this, [this] { step(-1); });
    connect(m_ui->forwardButton, &QPushButton::clicked, this, [this] { step(1); });
    connect(m_ui->reviewList, &QListWidget::currentRowChanged, this, [this](int row) { m_review->goTo(row); });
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
    const QSignalBlocker quiet(m_ui->reviewList);
    m_ui->reviewList->clear();
    m_review.reset();
    hide();
}

void ReviewBox::step(int calls) {
    m_review->goTo(m_review->index() + calls);
}

std::optional<Gain> ReviewBox::gift() const {
    const Event& made = m_review->callAt(m_review->index());
    return m_review->slipAt(m_review->index()) ? std::optional(gainOf(made.before, 1 - made.caller(), made.number))
                                               : std::nullopt;
}

void ReviewBox::describeFor(const SeatedPlayers& seated) {
    const QSignalBlocker quiet(m_ui->reviewList);
    for (int index = 0; index < m_review->callCount(); ++index) {
        if (index == m_ui->reviewList->count())
            m_ui->reviewList->addItem(QString());
        m_ui->reviewList->item(index)->setText(QString::number(index + 1) + (m_review->slipAt(index) ? ". ✗ " : ". ") +
                                               describe(seated, m_review->callAt(index)));
    }
    m_ui->reviewList->setCurrentRow(m_review->index());
    if (const std::optional<Slip> slip = m_review->slipAt(m_review->index()))
        m_ui->note->setStatus(Tone::Bad, describe(seated, *slip, *gift(), m_review->callAt(0).before.pool));
    else if (m_review->isReady())
        m_ui->note->setStatus(Tone::Good, tr("No mistake here."));
    else
        m_ui->note->setStatus(Tone::Info, tr("Thinking…"));
}

void ReviewBox::changeEvent(QEvent* event) {
    QWidget::changeEvent(event);
    if (event->type() == QEvent::LanguageChange)
        m_ui->retranslateUi(this);
}

} // namespace madang::bingo
