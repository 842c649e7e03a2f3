#include "games/bingo/view/classroom/class_screen.h"

#include "core/words/shortened.h"
#include "games/bingo/view/bingo_colours.h"
#include "games/bingo/view/bingo_words.h"
#include "games/bingo/view/card_painting.h"
#include "games/bingo/view/classroom/card_sheets.h"
#include "games/bingo/view/dialogs/bingo_dialogs.h"
#include "ui_class_screen.h"
#include "ui_sheet_options.h"
#include "widgets/board/painting.h"
#include "widgets/documents/paper_dialog.h"
#include "widgets/page/dialogs.h"
#include "widgets/page/messages/confetti.h"
#include "widgets/page/tab_order.h"
#include "widgets/style/scale.h"

namespace madang::bingo {
namespace {

DocumentFiles::Kind kindOf(const Classroom& classroom) {
    return {[] {
                return QList<FileType>{{classSetFilter(), "bingo"}};
            },
            [&classroom] { return classroom.set() ? titleOf(*classroom.set()) : QString(); },
            [&classroom] { return titleOf(*classroom.set()); }};
}

} // namespace

ClassScreen::ClassScreen(Classroom& classroom, const Room& room, const Chance& chance, GamePage& page)
    : Stage(&page), m_ui(std::make_unique<Ui::ClassScreen>()), m_content(new QWidget(this)), m_classroom(classroom),
      m_room(room), m_chance(chance), m_page(page), m_files(classroom, kindOf(classroom), page) {
    m_ui->setupUi(m_content);
    m_content->setFocusProxy(m_ui->caller);
    setContent(m_content);
    setMessagePlace(m_ui->caller, Qt::AlignTop | Qt::AlignRight);
    setLighting(colours::classroomLighting);
    m_ui->checkPanel->setBackgroundRole(QPalette::Base);
    m_ui->checkPanel->setAutoFillBackground(true);
    followScale(this, [this] {
        m_ui->checkPanel->setFixedWidth(scaled(350));
        m_ui->checkColumn->setContentsMargins(QMargins() + scaled(18));
        m_ui->callRow->setSpacing(scaled(12));
        m_ui->callRow->setContentsMargins(scaled(60), 0, scaled(60), scaled(20));
    });

    connect(&classroom, &Classroom::changed, this, &ClassScreen::showRound);
    connect(&classroom, &Classroom::shouted, this, [this](int number) {
        m_ui->cardBox->setValue(number);
        if (m_classroom.hasShoutedRight(number))
            Confetti::shower(this);
        playSound(m_classroom.hasShoutedRight(number) ? Sound::Win : Sound::Bump);
    });
    connect(&classroom, &Classroom::switched, this, &ClassScreen::showRound);
    connect(m_ui->caller, &CallerBoard::nextRequested, this, &ClassScreen::callNext);
    connect(m_ui->nextButton, &QPushButton::clicked, this, &ClassScreen::callNext);
    connect(m_ui->stepBackButton, &QPushButton::clicked, &classroom, &Classroom::undo);
    connect(m_ui->roundButton, &QPushButton::clicked, this, &ClassScreen::newRound);
    connect(m_ui->cardBox, &QSpinBox::valueChanged, this, &ClassScreen::showCheck);
    connect(m_ui->editSetButton, &QPushButton::clicked, this, &ClassScreen::editSet);
    connect(m_ui->printSetButton, &QPushButton::clicked, this, &ClassScreen::askToPrint);
    connect(m_ui->saveSetButton, &QPushButton::clicked, this, [this] { m_files.save(); });
    connect(m_ui->leaveButton, &QPushButton::clicked, this, [this] { m_classroom.setInSession(false); });
    returnFocusAfterClicks(*this);
    m_files.retranslate();
    hide();
}

ClassScreen::~ClassScreen() = default;

void ClassScreen::editSet() {
    askForClassSet(&m_page, m_classroom.set(), m_chance.bits(), [this](const ClassSet& chosen) {
        if (m_classroom.set() && m_classroom.set()->cards == chosen.cards && m_classroom.set()->pool == chosen.pool)
            m_classroom.amend(chosen.title, chosen.target);
        else
            m_files.onceSafeToReplace([this, chosen] { m_classroom.load(chosen); });
    });
}

void ClassScreen::askToPrint() {
    auto* dialog = new PaperDialog(m_page, tr("Print the cards"), m_files.suggestedPath("pdf"));
    Ui::SheetOptions form;
    form.setupUi(dialog->options());
    form.perPageBox->setCurrentIndex(1);
    dialog->setStatus(Tone::Good, describeLength(*m_classroom.set()));
    dialog->setPrintout([form, set = *m_classroom.set()] {
        return sheetsOf(set, {std::array{1, 2, 4}.at(form.perPageBox->currentIndex()), form.emptyBox->isChecked(),
                              form.callSheetBox->isChecked()});
    });
    openDialog(dialog);
}

void ClassScreen::callNext() {
    if (m_classroom.pupilWith(m_ui->cardBox->value()))
        m_ui->cardBox->setValue(0); // the pupil brought it up, and cannot take it down
    m_cardNumber.clear();
    m_classroom.callNext();
    playSound(m_classroom.round().showsClue ? Sound::Word : Sound::Stamp);
}

void ClassScreen::newRound() {
    m_classroom.newRound();
    playSound(Sound::Cup);
}

void ClassScreen::showRound() {
    if (!m_classroom.set())
        return;
    const ClassSet& set = *m_classroom.set();
    const Round& round = m_classroom.round();
    m_ui->caller->showRound(set, round);
    m_ui->nextButton->setText(round.isOver()    ? tr("All have been called")
                              : round.showsClue ? tr("Show the answer")
                                                : tr("Next call"));
    m_ui->nextButton->setEnabled(!round.isOver());
    m_ui->stepBackButton->setText(m_classroom.undoStep() == Model::Step::NewGame ? tr("Back to the last round")
                                                                                 : tr("Step back"));
    m_ui->stepBackButton->setEnabled(m_classroom.undoStep() != Model::Step::Nothing);
    m_ui->roundButton->setEnabled(m_classroom.undoStep() == Model::Step::Move);
    m_ui->cardBox->setMaximum(m_classroom.cardCount());
    QStringList winners;
    for (const int number : m_classroom.winners())
        winners << ownerOf(number);
    m_ui->winnersLabel->setStatus(Tone::Good, tr("Bingo so far: %1").arg(shortened(winners.join(", "), 80)));
    m_ui->winnersLabel->setVisible(!winners.isEmpty());
    showCheck();
}

QString ClassScreen::ownerOf(int number) const {
    const Guest* pupil = m_room.find(m_classroom.pupilWith(number));
    return pupil ? QString("%1 (%2)").arg(pupil->name, QString::number(number)) : tr("No. %1").arg(number);
}

void ClassScreen::showCheck() {
    const ClassSet& set = *m_classroom.set();
    if (m_ui->cardBox->value() == 0) {
        m_ui->checked->setPaint([](QPainter&, const QRectF&) {});
        return m_ui->checkVerdict->setStatus(Tone::Info,
                                             tr("When someone shouts Bingo, type the number of their card."));
    }
    const QList<int> calls = m_classroom.round().calls();
    CardFace face{m_classroom.cardNumbered(m_ui->cardBox->value()), set.pool};
    for (const int number : calls)
        face.called = face.called.with(number);
    m_ui->checked->setPaint([face](QPainter& painter, const QRectF& rect) {
        const QRectF card(8, 4, 400, 400);
        painter.setTransform(fitting({416, 416}, rect), true);
        paintCardGround(painter, card, face.card.grid(), colours::card);
        paintCardFace(painter, card, face);
    });
    const int lines = face.card.linesAfter(face.called);
    const QString name = ownerOf(m_ui->cardBox->value()) + '\n';
    if (const std::optional<int> since = winningCall(face.card, calls, set.target))
        m_ui->checkVerdict->setStatus(
            Tone::Good, name + tr("Bingo! %n line(s), and a win since call %1.", nullptr, lines).arg(*since));
    else if (m_classroom.round().showsClue)
        m_ui->checkVerdict->setStatus(Tone::Info,
                                      name + tr("The clue on screen is not marked yet. Show its answer first."));
    else
        m_ui->checkVerdict->setStatus(Tone::Bad,
                                      name + tr("Not yet: %n line(s) of %1.", nullptr, lines).arg(set.target));
}

void ClassScreen::changeEvent(QEvent* event) {
    Stage::changeEvent(event);
    if (event->type() == QEvent::LanguageChange) {
        m_ui->retranslateUi(m_content);
        m_files.retranslate();
        showRound();
    }
}

void ClassScreen::keyPressEvent(QKeyEvent* event) {
    const bool wasTyping = m_cardNumber.number().has_value();
    if (m_ui->cardBox->hasFocus() && isEnter(*event)) {
        setFocus();
    } else if (!m_ui->caller->hasFocus() || event->isAutoRepeat()) {
        Stage::keyPressEvent(event);
    } else if (m_cardNumber.type(*event, [](int number) { return number < 1000; })) {
        const int typed = m_cardNumber.number().value_or(0);
        m_ui->cardBox->setValue(typed <= m_ui->cardBox->maximum() ? typed : 0);
        if (typed > m_ui->cardBox->maximum())
            m_ui->checkVerdict->setStatus(Tone::Bad,
                                          tr("There is no card %1. Press Enter, and type it again.").arg(typed));
    } else if (isEnter(*event) && wasTyping) {
        m_cardNumber.clear(); // it ends the number, and calls nothing
    } else if (isEnterOrSpace(*event) || event->key() == Qt::Key_Right || event->key() == Qt::Key_PageDown) {
        callNext();
    } else if (event->key() == Qt::Key_Left || event->key() == Qt::Key_PageUp || event->matches(QKeySequence::Undo)) {
        m_classroom.undo();
    } else {
        event->ignore();
    }
}

} // namespace madang::bingo
