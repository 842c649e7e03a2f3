#include "games/bridge/view/play/play_page.h"

#include "core/words/sentences.h"
#include "games/bridge/model/formats/text_diagram.h"
#include "games/bridge/view/bridge_colours.h"
#include "games/bridge/view/play/play_facts.h"
#include "games/bridge/words/coach_words.h"
#include "games/bridge/words/score_words.h"
#include "ui_play_panel.h"
#include "widgets/page/dialogs.h"
#include "widgets/page/messages/announce.h"

#include <QInputDialog>
#include <QStackedWidget>

namespace madang::bridge {

namespace {

constexpr int handDealingMs = 900;
constexpr int flightMs = 240;
constexpr int trickPauseMs = 950;
constexpr int gatheringMs = 320;
constexpr int linePauseMs = 380;
/// Leaves room within two seconds for the card to be shown.
constexpr std::chrono::milliseconds longestThought{1700};

} // namespace

PlayPage::PlayPage(BridgeModel& bridge, TableSession& table, PlayLauncher& launcher, QWidget* parent)
    : TablePage(parent), m_ui(std::make_unique<Ui::PlayPanel>()), m_preferences(bridge.preferences()),
      m_game(bridge.play()), m_table(table), m_launcher(launcher), m_boards(new QStackedWidget(this)),
      m_bidding(new BiddingTable(this)), m_felt(new Felt(this)), m_review(new ReviewBoard(this)) {
    m_ui->setupUi(panel().controls());
    m_ui->log->setRedLetters("♥♦");
    stage().setLighting(colours::lighting);
    m_game.setDeadline(longestThought);
    m_nextLessonStep = [this] {
        ++m_lessonStep;
        refresh();
    };
    setUpBoards();
    setUpActions();
    setUpRecordActions();
    connect(&m_game, &PlayGame::thought, this, &PlayPage::refresh);
    connect(&m_game.reviewer(), &Reviewer::lineFound, this, &PlayPage::playBetterLine);
    connect(&m_game, &PlayGame::returnedToBoard, this, [this] {
        const Phrase text = [number = m_game.board().number] {
            return tr("This is the deal before: board %1.").arg(number);
        };
        say({Tone::Info, text, {{[] { return tr("Redo"); }, [this] { history().redo()->trigger(); }}}});
    });
    setUp(m_game, m_table, m_boards, m_ui->log);
    connect(&m_game, &Model::switched, this, &PlayPage::playDealing);
    connect(&m_game, &PlayGame::openChanged, this, &PlayPage::refresh);
    playDealing();
}

PlayPage::~PlayPage() = default;

void PlayPage::setUpBoards() {
    for (CardTable* board : std::array<CardTable*, 2>{m_felt, m_bidding}) {
        m_boards->addWidget(board);
        connect(board, &CardTable::touched, &playback(), &Playback::finish);
        connect(board, &CardTable::chosen, this, &PlayPage::choose);
        connect(board, &CardTable::lookChanged, this, &PlayPage::look);
    }
    m_boards->addWidget(m_review);
    connect(m_review, &ReviewBoard::choiceChanged, this, &PlayPage::refresh);
    // A move ends a look, but someone who is alone at the screen is still holding.
    connect(&m_game, &TurnModel::played, this, [this] {
        if (cardTable().isHeld() && m_table.holder())
            m_table.setLooking(true);
    });
}

void PlayPage::setUpActions() {
    offer(m_ui->nextDealAction, nullptr, [this] { m_table.playAgain(); });
    offer(m_ui->waysAction, nullptr, [this] { m_launcher.askHow(); });
    m_ui->hintAction->setShortcuts({m_ui->hintAction->shortcut(), Qt::Key_F2}); // as in every other game
    offer(m_ui->hintAction, nullptr, [this] {
        playback().finish();
        m_remark = {};
        if (m_table.personToAct())
            m_game.askForHint();
    });
    offer(m_ui->claimAction, nullptr, [this] { askToClaim(); });
    offer(m_ui->showAction, m_ui->showButton, [this] { m_game.reviewer().findLine(*m_review->chosenSlip()); });
    offer(m_ui->retryAction, m_ui->retryButton, [this] {
        m_game.retryFrom(*moveChosenInReview());
        if (m_shown.mode != Mode::Explore)
            say({Tone::Good, [] { return tr("Try it another way. The first result is the one that counts."); }});
    });
    offer(m_ui->backAction, m_ui->backButton, [this] { m_game.close(); });
    offer(m_ui->teachAction, nullptr, [this] {
        m_game.setTeaches(m_ui->teachAction->isChecked());
        refresh();
    });
    offer(m_ui->coachAction, nullptr, [this] {
        m_game.setCoaches(m_ui->coachAction->isChecked());
        jumpToModel();
    });
    const QList<QAction*> starting{m_ui->nextDealAction, againAction(), m_ui->waysAction, newAction(), nullptr};
    const QList<QAction*> explaining{m_ui->teachAction, m_ui->coachAction};
    setIcons({undoIcon(),
              hintIcon(m_ui->hintAction),
              {"claimButton", Icon::Skip, [] { return tr("Claim", "the remaining tricks"); }, m_ui->claimAction}},
             starting + explaining + QList{skipAction(), history().redo()});
    addToMenu(Menu::Game,
              starting +
                  QList<QAction*>{m_ui->hintAction, m_ui->claimAction, skipAction(), nullptr, m_ui->showAction,
                                  m_ui->retryAction, nullptr, m_ui->recordedAction, m_ui->nextTrickAction,
                                  m_ui->backCardAction, m_ui->backTrickAction, m_ui->fromHereAction, nullptr} +
                  explaining + QList{m_ui->backAction});
}

void PlayPage::setUpRecordActions() {
    const auto stepOn = [this] {
        playback().finish();
        if (const std::optional<Choice> next = m_game.recorded())
            m_game.act({m_game.actors().first(), m_game.question(), *next});
    };
    offer(m_ui->recordedAction, m_ui->recordedButton, stepOn);
    offer(m_ui->nextTrickAction, m_ui->nextTrickButton, [this, stepOn] {
        for (int cards = 4 - m_game.moveCount() % 4; cards > 0; --cards)
            stepOn();
    });
    offer(m_ui->backCardAction, m_ui->backCardButton, [this] { m_game.retryFrom(m_game.moveCount() - 1); });
    offer(m_ui->backTrickAction, m_ui->backTrickButton, [this] { m_game.retryFrom((m_game.moveCount() - 1) / 4 * 4); });
    offer(m_ui->fromHereAction, m_ui->fromHereButton, [this] { m_game.playComputersFromHere(); });
    for (QAction* action : {m_ui->recordedAction, m_ui->backCardAction})
        action->setAutoRepeat(true);
}

Notation PlayPage::notation() const {
    return notationOf(m_preferences.options());
}

CardTable& PlayPage::cardTable() const {
    return sceneOf(m_shown).showsBidding() ? static_cast<CardTable&>(*m_bidding) : *m_felt;
}

View PlayPage::seen() const {
    View view = m_shown;
    if (!view.isOver() && !m_showsLine && !m_game.actors().isEmpty() && sharesScreen(m_game.players())) {
        const int settled = std::min(m_table.showing().eventsSettled(), m_game.moveCount());
        const View looked = m_game.viewAfter(settled, m_table.viewer());
        for (const Seat seat : allSeats)
            view.sight.hands[seat] = view.sight.hands[seat] ? view.sight.hands[seat] : looked.sight.hands[seat];
    }
    return view;
}

std::optional<Hint> PlayPage::hintInSight() const {
    const bool sees = m_table.personToAct() && !m_shown.isOver() && seen().sight.hands[*m_shown.actor] &&
                      seen().sight.hands[m_shown.turn()];
    return sees ? m_game.hint() : std::nullopt;
}

void PlayPage::choose(const Choice& choice) {
    const auto* card = std::get_if<Card>(&choice);
    const View view = seen();
    const bool isCovered = view.contract && !view.sight.hands[view.sight.play.turn()];
    if (!card || isCovered || (view.contract && card->isIn(view.sight.legalCards())))
        return answer(m_game, choice);
    if (pressIsStale())
        return;
    m_remark = [this, view, refused = *card] { return sceneOf(view).words().whyNot(refused); };
    playSound(Sound::Bump);
    refresh();
}

void PlayPage::look(bool looking) {
    const bool mayLook = looking && !(m_table.needsHandOver() && pressIsStale());
    if (mayLook)
        m_table.takeScreen();
    m_table.setLooking(mayLook);
}

void PlayPage::askToClaim() {
    const int left = m_shown.sight.play.tricksLeft();
    auto* dialog = new QInputDialog(this);
    dialog->setWindowTitle(tr("Claim", "the remaining tricks"));
    dialog->setLabelText(
        tr("How many of the last %n trick(s) do you take? The other side gets the rest.", nullptr, left));
    dialog->setIntRange(0, left);
    dialog->setIntValue(left);
    dialog->setOkButtonText(dialog->windowTitle());
    openDialog(dialog, [this, dialog, question = m_game.question()] {
        if (question != m_game.question())
            return;
        const bool isGranted = m_game.claim(dialog->intValue());
        if (isGranted)
            return;
        m_remark = [n = m_game.sureTricks()] {
            return tr("Not yet: only %n can be proved, however the unseen cards lie.", nullptr, n);
        };
        playSound(Sound::Bump);
        refresh();
    });
}

std::optional<int> PlayPage::moveChosenInReview() const {
    if (const std::optional<int> card = m_review->chosenCard())
        return m_game.moveOfCard(*card);
    return m_review->chosenCall() ? m_game.moveOfCall(*m_review->chosenCall()) : std::nullopt;
}

QStringList PlayPage::linesOf(int index) const {
    const Event event = m_game.eventAt(index, m_game.homeViewer());
    return sceneOf(event.after).words().linesOf(event);
}

void PlayPage::showView() {
    m_showsLine = false;
    showPosition(m_game.homeView());
}

void PlayPage::showPosition(const View& view) {
    m_shown = view;
    m_remark = {};
    cardTable().showScene(sceneOf(view));
}

void PlayPage::playDealing() {
    notice().clear();
    if (m_game.moveCount() > 0)
        return;
    playback().add({.motionMs = handDealingMs,
                    .frame =
                        [this](double time) {
                            FeltScene scene = sceneOf(m_shown);
                            scene.dealing = time;
                            cardTable().showScene(scene);
                        },
                    .end = [this] { announce(*this, words().dealt()); },
                    .sound = Sound::Cards});
    refresh();
}

void PlayPage::playCard(const View& after, const std::function<void()>& begin, int pauseMs) {
    const bool endsTrick = after.sight.play.openTrick().empty();
    const auto showFrame = [this, after](double flight, double gathering) {
        FeltScene scene = sceneOf(after);
        scene.flight = flight;
        scene.gathering = gathering;
        m_felt->showScene(scene);
    };
    playback().add({.motionMs = flightMs,
                    .pauseMs = endsTrick ? trickPauseMs : pauseMs,
                    .begin = begin,
                    .frame = [showFrame, endsTrick](double time) { showFrame(time, endsTrick ? 0 : 1); },
                    .sound = Sound::Place});
    if (endsTrick)
        playback().add({.motionMs = gatheringMs,
                        .frame = [showFrame](double time) { showFrame(1, time); },
                        .sound = Sound::Slide});
}

void PlayPage::playEvent(int index) {
    const Event event = m_game.eventAt(index, m_game.homeViewer());
    const auto arrive = [this, index, after = event.after] {
        showPosition(after);
        logEvent(index);
        refresh();
    };
    if (std::holds_alternative<Card>(event.choice)) {
        playCard(
            event.after, [this, index] { logEvent(index, 1); }, 0);
        return playback().add({.begin = arrive});
    }
    const bool needsReading = !event.after.isBidding && m_game.isComputersTurn();
    playback().add({.pauseMs = needsReading ? trickPauseMs : 0, .begin = arrive, .sound = Sound::Word});
}

void PlayPage::playBetterLine(const CardPlay& line, int from) {
    if (!m_table.isOver())
        return;
    const auto viewAt = [&](int cards) {
        View view = m_game.homeView();
        view.sight.play = playBefore(line, cards);
        view.actor = view.sight.play.turn();
        view.claimed.reset();
        return view;
    };
    const auto showing = [this](const View& view) {
        return [this, view] {
            m_showsLine = true;
            showPosition(view);
            refresh();
        };
    };
    playback().addTogether(Playback::Pace::Usual, [&] {
        playback().add({.pauseMs = trickPauseMs, .begin = showing(viewAt(from))});
        for (int cards = from + 1; cards <= line.count(); ++cards)
            playCard(viewAt(cards), showing(viewAt(cards)), cards == from + 1 ? trickPauseMs : linePauseMs);
        playback().add({.pauseMs = trickPauseMs, .end = [this] { showView(); }});
    });
}

void PlayPage::retranslate() {
    TablePage::retranslate();
    m_ui->retranslateUi(panel().controls());
    newAction()->setText(tr("&Who plays…"));
    for (const auto& [button, action] :
         {std::pair(m_ui->backTrickButton, m_ui->backTrickAction),
          std::pair(m_ui->backCardButton, m_ui->backCardAction), std::pair(m_ui->recordedButton, m_ui->recordedAction),
          std::pair(m_ui->nextTrickButton, m_ui->nextTrickAction)}) {
        button->setToolTip(action->toolTip());
        button->setAccessibleName(action->toolTip());
    }
    m_felt->setAccessibleName(tr("Card table"));
    m_bidding->setAccessibleName(tr("Bidding box"));
    m_review->setAccessibleName(tr("Review", "a game"));
}

void PlayPage::updateControls() {
    TablePage::updateControls();
    updateBoard();
    updateTurn();
    updateComment();
}

void PlayPage::updateBoard() {
    const bool reviews = m_shown.isOver() && m_game.actors().isEmpty() && m_shown.mode != Mode::Practice &&
                         (m_shown.contract || m_shown.sight.auction);
    if (reviews)
        m_review->showBoard(sceneOf(m_shown), m_game.review(),
                            m_game.coaches() ? m_game.verdicts() : QList<CallVerdict>());
    if (QWidget* board = reviews ? static_cast<QWidget*>(m_review) : &cardTable(); board != m_boards->focusProxy()) {
        const bool hadFocus = m_boards->hasFocus();
        m_boards->setFocusProxy(board);
        m_boards->setCurrentWidget(board);
        if (hadFocus)
            focusBoard();
    }
}

void PlayPage::updateTurn() {
    const bool asked = m_table.personToAct() && !m_shown.isOver();
    FeltScene scene = sceneOf(seen());
    const std::optional<int> looker = m_table.personToAct() ? m_table.personToAct() : m_table.holder();
    const std::optional<Hint> hint = hintInSight();
    scene.turn = {asked,
                  hint    ? hint->choice
                  : asked ? m_game.recorded()
                          : std::nullopt,
                  asked ? m_game.values() : CardValues(), m_remark && asked ? m_remark() : QString()};
    if (looker && sharesScreen(m_game.players()) && m_shown.mode != Mode::Explore && !m_shown.isOver()) {
        scene.turn.looker = allSeats.at(*looker);
        scene.turn.uncovered = scene.view.sight.hands;
    }
    cardTable().showTurn(scene.turn);
    showPlayFacts(*m_ui, m_game, scene);
    if (m_showsLine)
        m_ui->log->hide();

    const PlayWords said = scene.words();
    QString task = " "; // the blank keeps the panel from jumping
    if (asked)
        task = scene.view.sight.hands[m_shown.turn()] ? said.task()
                                                      : tr("Hold Space, or hold the mouse on your cards, to look.");
    const QString place =
        m_game.match() ? ScoreWords::placeIn(*m_game.match()) + '\n' + nameOf(m_shown.vulnerability) : said.place();
    panel().setHeading({place, m_showsLine ? tr("The better line") : said.turn(),
                        scene.turn.remark.isEmpty() ? task : scene.turn.remark});

    const bool explores = m_shown.mode == Mode::Explore;
    const bool isComing = !m_game.actors().isEmpty() &&
                          m_table.seating().occupantOf(m_game.actors().first()) == Seating::Occupant::Screen;
    m_ui->hintAction->setEnabled(isComing && !m_game.isHinting());
    m_ui->claimAction->setEnabled(asked && m_shown.contract);
    m_ui->nextDealAction->setEnabled(!m_game.match() || m_game.match()->boards.last().ours);
    for (QAction* action : {m_ui->recordedAction, m_ui->nextTrickAction})
        action->setEnabled(m_game.recorded().has_value());
    for (QAction* action : {m_ui->backCardAction, m_ui->backTrickAction})
        action->setEnabled(explores && m_game.moveCount() > 0);
    m_ui->fromHereAction->setEnabled(explores && !m_game.actors().isEmpty());
    m_ui->recordRow->setVisible(m_game.hasRecord());
    m_ui->fromHereButton->setVisible(explores && !m_shown.isOver());
    m_ui->teachAction->setChecked(m_game.teaches());
    m_ui->coachAction->setChecked(m_game.coaches());
    // A lesson stays up while the others play, so that there is time to read it.
    if (asked || m_game.moveCount() <= 1) {
        const bool isSame =
            asked && m_lessonFor && m_lessonFor->contract == m_shown.contract && m_lessonFor->mode == m_shown.mode;
        m_lessonStep = isSame ? m_lessonStep : 0;
        m_lessonFor = asked && said.reader() ? std::optional(m_shown) : std::nullopt;
    }
}

void PlayPage::updateComment() {
    const bool reviews = m_boards->currentWidget() == m_review;
    QString comment = reviews ? m_review->comment() : QString();
    if (m_shown.mode == Mode::Explore && !m_shown.isOver() && !m_showsLine) {
        QStringList lines{tr(
            "The number on a card is declarer's tricks if everyone then plays best. The round green ones are best for the hand to play.")};
        if (m_game.hasRecord() && m_game.review() && !m_game.actors().isEmpty()) {
            lines = {m_game.review()->slips.isEmpty() ? tr("Nobody gave a trick away.")
                                                      : tr("These recorded cards cost a trick:")};
            for (const Slip& slip : m_game.review()->slips)
                lines << tr("Trick %1: %2")
                             .arg(slip.index / 4 + 1)
                             .arg(textOf(m_game.board().record.play[slip.index], notation()));
        }
        comment = lines.join('\n');
    }
    if (!m_game.hasSolver() && !comment.isEmpty() && !m_review->chosenCall())
        comment = describeMissingSolver();
    m_ui->commentLabel->setStatus(Tone::Info, comment);
    m_ui->commentLabel->setVisible(!comment.isEmpty());
    m_ui->showAction->setEnabled(reviews && m_review->chosenSlip());
    m_ui->retryAction->setEnabled(reviews && m_game.wasPersons(moveChosenInReview()));
    m_ui->reviewRow->setVisible(reviews);
}

std::optional<Notice> PlayPage::lesson() const {
    if (!m_lessonFor || m_lessonFor->mode != m_shown.mode || m_shown.isOver())
        return std::nullopt;
    const bool isFirstCall = m_shown.isBidding && m_game.run().deals == 0 && m_game.isUnchosen();
    if (m_shown.mode == Mode::Minibridge ? !m_game.teaches() : !m_game.coaches() || !isFirstCall)
        return std::nullopt;
    const auto sentences = [this, view = *m_lessonFor] {
        return view.isBidding ? BridgeCoach::introduction(m_game.match().has_value()) : sceneOf(view).words().lesson();
    };
    if (m_lessonStep >= sentences().size())
        return std::nullopt;
    Notice told{Tone::Info, [sentences, step = m_lessonStep] { return sentences().value(step); }};
    if (m_lessonStep + 1 < sentences().size())
        told.choices = {{[] { return tr("Next"); }, m_nextLessonStep}};
    return told;
}

std::optional<Notice> PlayPage::gameAdvice() const {
    if (m_showsLine)
        return Notice{Tone::Info,
                      [] { return tr("Everyone plays best from here. Click, or press Enter, to go back."); }};
    const std::optional<Hint> hint = hintInSight();
    if (!hint && m_game.isHinting())
        return Notice{Tone::Info, [isKnown = m_game.hint().has_value()] {
                          return isKnown ? tr("The hint shows while you look at your cards.") : tr("Thinking…");
                      }};
    if (!hint)
        return lesson();
    return Notice{Tone::Info, [this, hint, view = seen()] {
                      if (hint->decision)
                          return BiddingWords(notation()).reasonFor(*hint->decision, *view.sight.hands[*view.actor]);
                      if (hint->advice)
                          return BridgeCoach(notation()).explain(*hint->advice);
                      return tr("Try %1: ♠ or ♥ needs eight cards between you, and game 25 points.")
                          .arg(sceneOf(view).words().nameOf(std::get<Contract>(hint->choice)));
                  }};
}

std::optional<TableEnding> PlayPage::ending() const {
    if (!m_shown.isOver() || !m_game.actors().isEmpty())
        return std::nullopt;
    const PlayWords said = words();
    const std::optional<Match>& match = m_game.match();
    TableEnding end{.scores = {0, 0, 0, 0},
                    .detail = said.summary(match ? std::nullopt : m_game.review()),
                    .title = said.outcome(),
                    .tone = said.reader() && m_shown.scoreFor(*said.reader()) > 0 ? Tone::Good : Tone::Info,
                    .other =
                        m_shown.contract && !match ? Banner::Choice{tr("Play again"), againAction()} : Banner::Choice(),
                    .main = Banner::Choice{tr("Next deal"), m_ui->nextDealAction}};
    if (m_shown.mode == Mode::Practice) {
        const CallVerdict verdict = m_game.verdicts().last();
        end.title = BridgeCoach::titleOf(verdict.kind);
        end.tone = verdict.kind == CallVerdict::Kind::Wrong ? Tone::Bad : Tone::Good;
        end.detail =
            BridgeCoach(notation()).explain(verdict, *m_shown.sight.auction, *m_shown.sight.hands[m_shown.home]);
    }
    if (match)
        end.detail = runTogether({end.detail, ScoreWords::comparison(*match, notation())});
    if (match && match->isOver()) {
        end.title = ScoreWords::verdictOn(*match, said.reader().has_value());
        end.tone = match->imps() > 0 ? Tone::Good : Tone::Info;
    }
    if (m_game.hasRecord())
        end.main = {tr("Leave the table"), m_ui->backAction};
    if (match && match->isOnLastBoard())
        end.main->label = tr("New match");
    return end;
}

} // namespace madang::bridge
