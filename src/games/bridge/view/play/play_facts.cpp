#include "games/bridge/view/play/play_facts.h"

#include "core/words/sentences.h"
#include "games/bridge/view/play/play_pictures.h"
#include "games/bridge/words/coach_words.h"
#include "games/bridge/words/score_words.h"
#include "ui_play_panel.h"
#include "widgets/style/scale.h"

namespace madang::bridge {

namespace {

struct FactWords {
    Q_DECLARE_TR_FUNCTIONS(PlayFacts)
};

void showContractFacts(const Ui::PlayPanel& form, const FeltScene& scene) {
    const PlayWords words = scene.words();
    form.contractLabel->setText(words.contract());
    form.needLabel->setText(QString(words.need() + '\n' + words.tricksSoFar()).trimmed());
    form.trickStrip->setAccessibleDescription(words.tricksSoFar());
    if (scene.view.contract)
        form.trickStrip->setPaint(
            [view = scene.view, seat = words.reader().value_or(*scene.view.declarer)](
                QPainter& painter, const QRectF& rect) { paintTrickStrip(painter, rect, view, seat); });
}

/// False if nothing is known of it.
bool showSidesStrength(const Ui::PlayPanel& form, const FeltScene& scene) {
    const Seat seat = scene.turn.looker.value_or(scene.view.home);
    const std::optional<Hand>& hand = scene.view.sight.hands[seat];
    if (!scene.showsBidding() || !scene.coaches || !hand)
        return false;
    const HeardAuction& auction = *scene.view.sight.auction;
    const std::optional<Range> points = BridgeCoach::pointsTogether(seat, *hand, auction);
    if (!points) {
        form.contractLabel->setText(FactWords::tr("Your side"));
        form.needLabel->setText(FactWords::tr("Partner has not bid. A game takes about 25 points together."));
        return false;
    }
    form.contractLabel->setText(BiddingWords::pointsOf(*points));
    form.needLabel->setText(runTogether(
        {FactWords::tr("That is your side's two hands."), BridgeCoach(scene.notation).fitOf(seat, *hand, auction)}));
    form.pointsGauge->setPaint(
        [points](QPainter& painter, const QRectF& rect) { paintPointsGauge(painter, rect, *points); });
    return true;
}

void showMatch(const Ui::PlayPanel& form, Match match, const FeltScene& scene, bool hasEnded) {
    // The model may be ahead of what has been shown.
    if (!hasEnded)
        match.boards.last().ours.reset();
    form.matchTable->setFixedHeight(scaled(24) * linesOfMatch(match));
    form.matchTable->setAccessibleDescription(ScoreWords::impsOf(match.imps()));
    form.matchTable->setPaint([match, notation = scene.notation](QPainter& painter, const QRectF& rect) {
        paintMatch(painter, rect, match, notation);
    });
}

} // namespace

void showPlayFacts(const Ui::PlayPanel& form, const PlayGame& game, const FeltScene& scene) {
    const View& view = scene.view;
    const bool isShownAhead = game.actors().isEmpty() && !view.isOver();
    showContractFacts(form, scene);
    const bool hasGauge = showSidesStrength(form, scene);
    form.pointsGauge->setVisible(hasGauge);
    form.pointsGauge->setFixedHeight(scaled(42));
    form.trickStrip->setVisible(view.contract && !view.isOver());
    form.trickStrip->setFixedHeight(scaled(36));
    form.needLabel->setVisible(!form.needLabel->text().isEmpty());

    const Run run = game.run();
    if (!isShownAhead)
        form.runLabel->setText(ScoreWords::totalOf(run, view.mode, scene.words().reader().has_value()));
    form.runLabel->setVisible((isShownAhead ? !form.runLabel->isHidden() : run.deals > 0) &&
                              view.mode != Mode::Explore && !game.match());
    form.contractWell->setVisible(!view.isOver() || !form.runLabel->isHidden());

    const bool showsAuction = view.sight.auction && view.contract && !view.isOver();
    if (showsAuction)
        form.auction->showAuction(scene.auctionCard({}));
    form.auction->setVisible(showsAuction);
    if (game.match())
        showMatch(form, *game.match(), scene, !isShownAhead);
    form.matchTable->setVisible(game.match() && !showsAuction);
    form.log->setVisible(!scene.showsBidding() && !view.isOver() && !game.hasRecord());
}

} // namespace madang::bridge
