#include "widgets/table/ending_view.h"

#include "widgets/page/messages/confetti.h"

namespace madang {
namespace {

Tone toneOf(const TableEnding& ending, const Players& players) {
    return ending.tone.value_or(personWon(players, ending.scores) ? Tone::Good : Tone::Info);
}

} // namespace

EndingView::EndingView(Stage& stage, Panel& panel, QAction* playAgain)
    : m_stage(stage), m_playAgain(playAgain), m_standings(new Standings(&panel)) {
    m_standings->hide();
    // Putting the result aside brings the log back.
    QObject::connect(&stage.result(), &Banner::reshaped, m_standings, [this, &panel] {
        panel.showInPlaceOfControls(m_hasStandings && !m_stage.result().isHidden() ? m_standings : nullptr);
    });
}

void EndingView::show(const std::optional<TableEnding>& ending, const SeatedPlayers& seated) {
    m_hasStandings = ending && ending->fullScore;
    if (!ending) {
        m_standings->clear();
        return m_stage.result().setContent({});
    }
    if (ending->fullScore)
        m_standings->setResult(seated, ending->scores, *ending->fullScore, ending->chart);
    m_stage.result().setContent(
        {{toneOf(*ending, seated.players()), ending->title.value_or(seated.verdictOn(ending->scores)), ending->detail,
          ending->main.value_or(Banner::Choice{tr("Play again"), m_playAgain}), ending->other}});
}

void EndingView::celebrate(const TableEnding& ending, const Players& players) const {
    if (toneOf(ending, players) == Tone::Good)
        Confetti::shower(&m_stage);
}

Sound EndingView::soundOf(const TableEnding& ending, const Players& players) {
    const Tone tone = toneOf(ending, players);
    return tone == Tone::Good ? Sound::Win : tone == Tone::Bad ? Sound::Loss : Sound::Draw;
}

} // namespace madang
