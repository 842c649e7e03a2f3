#include "games/bridge/view/set/board_facts.h"

#include "core/words/sentences.h"
#include "games/bridge/view/diagram_painting.h"
#include "games/bridge/words/set_words.h"
#include "ui_board_facts.h"
#include "widgets/style/scale.h"
#include "widgets/style/theme.h"

namespace madang::bridge {
namespace {

constexpr int longestNoteShown = 2000;

void showUnlessEmpty(QLabel* label, const QString& text) {
    label->setText(text);
    label->setVisible(!text.isEmpty());
}

} // namespace

BoardFacts::BoardFacts(QWidget* parent) : QWidget(parent), m_ui(std::make_unique<Ui::BoardFacts>()) {
    m_ui->setupUi(this);
    m_ui->storySheet->setAutoFillBackground(false);
    m_ui->story->viewport()->setAutoFillBackground(false);
    followScale(this, [this] {
        m_ui->tricks->setFixedHeight(scaled(104));
        m_ui->story->setMinimumHeight(scaled(36));
    });
}

BoardFacts::~BoardFacts() = default;

void BoardFacts::retranslate() {
    m_ui->retranslateUi(this);
}

void BoardFacts::showFacts(const BridgeModel& bridge, Diagram diagram) {
    showOrigin(bridge, diagram);
    showRecord(bridge, diagram);
    showAnalysis(bridge, diagram);
}

void BoardFacts::showOrigin(const BridgeModel& bridge, Diagram diagram) {
    const SetDocument& document = bridge.document();
    const Provenance origin =
        document.board() ? provenanceOf(document.set(), bridge.preferences().recipes()) : Provenance();
    m_ui->originWell->setVisible(!origin.title.isEmpty());
    m_ui->originTitle->setText(origin.title);
    showUnlessEmpty(m_ui->originLines, diagram.showsAllHands ? runTogether(origin.lines) : QString());
}

void BoardFacts::showRecord(const BridgeModel& bridge, Diagram diagram) {
    const Board* board = bridge.document().board();
    const Notation notation = notationOf(bridge.preferences().options());
    const QString record = board ? recordText(bridge.document(), notation, diagram.showsAllHands) : QString();
    const QString note = board && diagram.showsAllHands ? board->record.note : QString();
    showUnlessEmpty(m_ui->recordLabel, record.left(longestNoteShown));
    showUnlessEmpty(m_ui->noteLabel, note.left(longestNoteShown));
}

void BoardFacts::showAnalysis(const BridgeModel& bridge, Diagram diagram) {
    const Board* board = bridge.document().board();
    const Notation notation = notationOf(bridge.preferences().options());
    const bool wanted = board && bridge.preferences().options().analyses && !diagram.isDealing;
    const bool shown = wanted && board->analysis && diagram.showsAllHands;
    QString words;
    if (shown)
        words = plainParText(*board->analysis, notation);
    else if (wanted)
        words = whyNoAnalysis(bridge.analysis(), diagram.showsAllHands);
    showUnlessEmpty(m_ui->parLabel, words);
    m_ui->parLabel->setToolTip(shown ? plainToolTip(parText(*board->analysis, notation)) : QString());
    m_ui->tricksCaption->setVisible(shown);
    m_ui->tricks->setVisible(shown);
    m_ui->tricks->setAccessibleDescription(shown ? spokenTricks(*board->analysis, notation) : QString());
    if (shown) {
        m_ui->tricks->setPaint([analysis = *board->analysis, notation](QPainter& painter, const QRectF& rect) {
            paintTricks(painter, rect, analysis, {notation, theme().text, theme().bad.ink}, theme().good.ground);
        });
    }
}

} // namespace madang::bridge
