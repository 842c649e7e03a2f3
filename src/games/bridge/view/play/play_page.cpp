#include "games/bridge/view/play/play_page.h"

#include "games/bridge/view/bridge_colours.h"
#include "games/bridge/view/play/play_dialog.h"

#include "ui_play_panel.h"
#include "widgets/board/painting.h"
#include "widgets/style/scale.h"
#include "widgets/style/theme.h"
#include <QStackedWidget>

namespace madang::bridge {

namespace {

constexpr int handDealingMs = 900;
constexpr int flightMs = 240;
constexpr int trickPauseMs = 950;
constexpr int gatheringMs = 320;
/// Leaves room within two seconds for the card to be shown.
constexpr std::chrono::milliseconds longestThought{1700};

/// Thirteen slots. The person's side fills them from the left and the other from the right, and those that it needs
/// are outlined.
void paintTrickStrip(QPainter& painter, const QRectF& rect, const View& view) {
    const int ours = view.homeDeclares() ? view.declarersTricks() : view.defendersTricks();
    const int theirs = view.declarersTricks() + view.defendersTricks() - ours;
    const int needed =
        view.homeDeclares() ? view.contract->tricksNeeded() : handSize + 1 - view.contract->tricksNeeded();
    const double step = rect.width() / handSize;
    for (int slot = 0; slot < handSize; ++slot) {
        const QRectF box =
            inset({rect.left() + slot * step, rect.top() + step / 4, step, rect.height() - step / 4}, step / 9);
        const bool lost = slot >= handSize - theirs;
        fillRounded(painter, box, step / 6, slot < ours ? theme().accent : lost ? theme().bad.ground : theme().panel);
        outlineRounded(painter, box, step / 6, slot < needed ? theme().accent : theme().line, step / 12);
        if (slot == ours - 1 || lost)
            drawLabel(painter, box, lost ? "×" : QString::number(ours),
                      {step * 0.62, lost ? theme().bad.ink : theme().onAccent, QFont::Bold});
    }
}

} // namespace

PlayPage::PlayPage(BridgeModel& bridge, Cast& players, QWidget* parent)
    : TablePage(parent), m_ui(std::make_unique<Ui::PlayPanel>()), m_set(bridge.document()),
      m_preferences(bridge.preferences()), m_game(bridge.play()), m_table(m_game, players),
      m_boards(new QStackedWidget(this)), m_felt(new Felt(this)), m_review(new ReviewBoard(this)) {
    m_ui->setupUi(panel().controls());
    m_boards->addWidget(m_felt);
    m_boards->addWidget(m_review);
    stage().setLighting(colours::lighting);
    followScale(this, [this] { m_ui->trickStrip->setFixedHeight(scaled(36)); });
    m_game.setDeadline(longestThought);
    setUpActions();

    connect(m_felt, &Felt::touched, &playback(), &Playback::finish);
    connect(m_felt, &Felt::chosen, this, &PlayPage::choose);
    connect(m_review, &ReviewBoard::retryRequested, this, [this](int index) {
        if (!pressIsStale())
            m_game.retryFrom(index);
    });
    connect(&m_game, &PlayGame::thought, this, &PlayPage::refresh);
    connect(&m_game, &PlayGame::claimRefused, this, [this] {
        m_remark = [] { return tr("A claim is for all the rest, and the other side can still win one."); };
        playSound(Sound::Bump);
        refresh();
    });
    setUp(m_game, m_table, m_boards, m_ui->log);
    connect(&m_game, &Model::switched, this, &PlayPage::playDealing);
    connect(&m_game, &PlayGame::openChanged, this, &PlayPage::refresh);
    playDealing();
}

PlayPage::~PlayPage() = default;

void PlayPage::setUpActions() {
    offer(m_ui->nextDealAction, nullptr, [this] { m_game.playNext(m_set.boards()); });
    offer(m_ui->hintAction, nullptr, [this] {
        m_remark = {};
        m_game.askForHint();
    });
    offer(m_ui->claimAction, nullptr, [this] { m_game.claim(); });
    offer(m_ui->backAction, m_ui->backButton, [this] { m_game.close(); });
    offer(m_ui->teachAction, nullptr, [this] {
        m_game.setTeaches(m_ui->teachAction->isChecked());
        refresh();
    });
    offer(m_ui->recordedAction, m_ui->recordedButton, [this] {
        playback().finish();
        if (const std::optional<Card> card = m_game.recordedCard())
            m_game.act({m_game.actors().first(), m_game.question(), *card});
    });
    m_ui->recordedAction->setAutoRepeat(true);
    newAction()->setShortcuts({Qt::SHIFT | Qt::Key_F5, newAction()->shortcut()});
    setIcons(
        {undoIcon(),
         hintIcon(m_ui->hintAction),
         {"claimButton", Icon::Skip, [] { return tr("Claim", "the remaining tricks"); }, m_ui->claimAction}},
        {m_ui->nextDealAction, againAction(), newAction(), nullptr, m_ui->teachAction, skipAction(), history().redo()});
    addToMenu(Menu::Game,
              {m_ui->nextDealAction, againAction(), newAction(), nullptr, m_ui->hintAction, m_ui->claimAction,
               m_ui->recordedAction, skipAction(), nullptr, m_ui->teachAction, m_ui->backAction});
}

Notation PlayPage::notation() const {
    return notationOf(m_preferences.options());
}

void PlayPage::askForTable() {
    const std::optional<int> place = m_game.placeIn(m_set.boards());
    askHowToPlay(m_game, place ? m_set.boards()[*place] : m_game.board(), place, this);
}

void PlayPage::choose(const Choice& choice) {
    const auto* card = std::get_if<Card>(&choice);
    if (!card || (m_shown.contract && card->isIn(m_shown.sight.legalCards())))
        return answer(m_game, choice);
    if (pressIsStale())
        return;
    m_remark = [this, refused = *card] { return words().whyNot(refused); };
    playSound(Sound::Bump);
    refresh();
}

QStringList PlayPage::linesOf(int index) const {
    const Event event = m_game.eventAt(index, m_game.homeViewer());
    return PlayWords(m_table.seated(), event.after, notation()).linesOf(event);
}

void PlayPage::showView() {
    showPosition(m_game.homeView());
}

void PlayPage::showPosition(const View& view) {
    m_shown = view;
    m_remark = {};
    m_felt->showScene(sceneOf(view));
}

void PlayPage::playDealing() {
    if (m_game.moveCount() > 0)
        return;
    playback().add({.motionMs = handDealingMs,
                    .frame =
                        [this](double time) {
                            m_felt->showScene({m_table.seated(), m_shown, notation(), time});
                        },
                    .sound = Sound::Cards});
    refresh();
}

void PlayPage::playEvent(int index) {
    const Event event = m_game.eventAt(index, m_game.homeViewer());
    const auto arrive = [this, index, after = event.after] {
        showPosition(after);
        logEvent(index);
        refresh();
    };
    if (!std::holds_alternative<Card>(event.choice))
        return playback().add(
            {.pauseMs = m_game.isComputersTurn() ? trickPauseMs : 0, .begin = arrive, .sound = Sound::Word});

    const bool endsTrick = event.after.sight.play.openTrick().empty();
    const auto showFrame = [this, after = event.after](double flight, double gathering) {
        m_felt->showScene({m_table.seated(), after, notation(), 1, flight, gathering});
    };
    playback().add({.motionMs = flightMs,
                    .pauseMs = endsTrick ? trickPauseMs : 0,
                    .begin = [this, index] { logEvent(index, 1); },
                    .frame = [showFrame, endsTrick](double time) { showFrame(time, endsTrick ? 0 : 1); },
                    .sound = Sound::Place});
    if (endsTrick)
        playback().add({.motionMs = gatheringMs,
                        .frame = [showFrame](double time) { showFrame(1, time); },
                        .sound = Sound::Slide});
    playback().add({.begin = arrive});
}

void PlayPage::retranslate() {
    TablePage::retranslate();
    m_ui->retranslateUi(panel().controls());
    newAction()->setText(tr("&Other ways to play it…"));
    m_felt->setAccessibleName(tr("Card table"));
    m_review->setAccessibleName(tr("Review", "a game"));
}

void PlayPage::updateControls() {
    TablePage::updateControls();
    const bool reviews = m_table.isOver() && m_shown.sight.play.count() > 0;
    if (reviews)
        m_review->showPlay(m_table.seated(), m_shown, notation(), m_game.review());
    if (QWidget* board = reviews ? static_cast<QWidget*>(m_review) : m_felt; board != m_boards->focusProxy()) {
        const bool hadFocus = m_boards->hasFocus();
        m_boards->setFocusProxy(board);
        m_boards->setCurrentWidget(board);
        if (hadFocus)
            focusBoard();
    }
    updateTurn();
    updateContract();
    updateLesson();
}

void PlayPage::updateTurn() {
    const bool asked = m_table.personToAct().has_value();
    QString task = asked ? words().task() : QString(" "); // the blank keeps the panel from jumping
    std::optional<Choice> marked = asked ? m_game.hint() : std::nullopt;
    if (marked)
        task = tr("Try %1").arg(m_shown.contract ? textOf(std::get<Card>(*marked), notation())
                                                 : words().nameOf(std::get<Contract>(*marked)));
    else if (asked && m_game.isHinting())
        task = tr("Thinking…");
    else if (asked && m_game.recordedCard())
        marked = *m_game.recordedCard();
    else if (m_table.isOver() && m_shown.sight.play.count() > 0)
        task = tr("Choose a card of yours to play on from there.");
    const QString remark = m_remark && asked ? m_remark() : QString();
    panel().setHeading({words().place(), words().turn(), remark.isEmpty() ? task : remark});
    m_felt->showTurn({asked, marked, asked ? m_game.values() : CardValues(), remark});

    m_ui->hintAction->setEnabled(asked && !m_game.isHinting());
    m_ui->claimAction->setEnabled(asked && m_shown.contract && m_game.hasSolver());
    m_ui->recordedAction->setEnabled(m_game.recordedCard().has_value());
    m_ui->recordedButton->setVisible(m_game.hasRecord());
}

void PlayPage::updateContract() {
    m_ui->contractLabel->setText(words().contract());
    m_ui->needLabel->setText(QString(words().need() + '\n' + words().tricksSoFar()).trimmed());
    m_ui->trickStrip->setVisible(m_shown.contract.has_value());
    if (m_shown.contract)
        m_ui->trickStrip->setPaint(
            [view = m_shown](QPainter& painter, const QRectF& rect) { paintTrickStrip(painter, rect, view); });
    m_ui->trickStrip->setAccessibleDescription(words().tricksSoFar());
    const int deals = m_game.run().deals + (m_shown.isOver() && m_shown.contract ? 1 : 0);
    m_ui->runLabel->setText(
        tr("Total after %n deal(s): %1", nullptr, deals).arg(signedScore(m_game.run().score + m_shown.homeScore())));
    m_ui->runLabel->setVisible(deals > 0 && m_shown.mode != Mode::Explore);
}

void PlayPage::updateLesson() {
    m_ui->teachAction->setChecked(m_game.teaches());
    const bool teaches = m_game.teaches() && m_shown.mode == Mode::Minibridge && !m_shown.isOver();
    // It stays up while the others play, so that there is time to read it.
    if (m_table.personToAct() || m_game.moveCount() <= 1)
        m_lessonFor = m_table.personToAct() ? std::optional(m_shown) : std::nullopt;
    QString lesson = teaches && m_lessonFor && m_lessonFor->mode == Mode::Minibridge
                         ? PlayWords(m_table.seated(), *m_lessonFor, notation()).lesson()
                         : QString();
    if (m_shown.mode == Mode::Explore && !m_shown.isOver())
        lesson = tr(
            "The number on a card is declarer's tricks if everyone then plays best. The round green ones are best for the hand to play.");
    if (!m_game.hasSolver() && (m_shown.mode == Mode::Explore || lesson.isEmpty()))
        lesson = describeMissingSolver();
    m_ui->lessonLabel->setStatus(Tone::Info, lesson);
    m_ui->lessonLabel->setVisible(!lesson.isEmpty());
}

std::optional<TableEnding> PlayPage::ending() const {
    const bool scored = m_shown.contract && m_shown.mode != Mode::Explore;
    return TableEnding{.scores = {0, 0, 0, 0},
                       .detail = words().summary(m_game.review()),
                       .title = words().outcome(),
                       .tone = scored && m_shown.homeScore() > 0 ? Tone::Good : Tone::Info,
                       .other = m_shown.contract ? Banner::Choice{tr("Play again"), againAction()} : Banner::Choice(),
                       .main = Banner::Choice{tr("Next deal"), m_ui->nextDealAction}};
}

} // namespace madang::bridge
