#include "games/bridge/view/play/play_pictures.h"

#include "games/bridge/model/play/minibridge.h"
#include "games/bridge/words/play_words.h"
#include "games/bridge/words/score_words.h"
#include "widgets/board/painting.h"
#include "widgets/style/theme.h"

namespace madang::bridge {

namespace {

struct PictureWords {
    Q_DECLARE_TR_FUNCTIONS(PlayPictures)
};

constexpr int pointsForSlam = 33;
constexpr Range gaugeScale{10, pointsInPack};

} // namespace

void paintTrickStrip(QPainter& painter, const QRectF& rect, const View& view, Seat seat) {
    const int ours = view.declares(seat) ? view.declarersTricks() : view.defendersTricks();
    const int theirs = view.declarersTricks() + view.defendersTricks() - ours;
    const int needed =
        view.declares(seat) ? view.contract->tricksNeeded() : handSize + 1 - view.contract->tricksNeeded();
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

void paintPointsGauge(QPainter& painter, const QRectF& rect, Range points) {
    const double thickness = rect.height() * 0.26;
    const QRectF track(rect.left(), rect.top() + thickness * 0.6, rect.width(), thickness);
    const auto placeOf = [&](double value) {
        return track.left() +
               track.width() * std::clamp((value - gaugeScale.low) / (gaugeScale.high - gaugeScale.low), 0.0, 1.0);
    };
    fillRounded(painter, track, thickness / 2, theme().line);
    fillRounded(painter, {QPointF(placeOf(points.low), track.top()), QPointF(placeOf(points.high + 1), track.bottom())},
                thickness / 2, theme().accent);
    for (const auto& [value, name] :
         {std::pair(pointsForGame, PictureWords::tr("game")), std::pair(pointsForSlam, PictureWords::tr("slam"))}) {
        painter.fillRect(QRectF(placeOf(value) - 1, track.top() - thickness * 0.4, 2, thickness * 1.8), theme().text);
        drawLabel(painter,
                  {placeOf(value) - rect.width() / 8, rect.center().y() + 2, rect.width() / 4, rect.height() / 2 - 2},
                  name + ' ' + QString::number(value), {rect.height() * 0.3, theme().quiet});
    }
}

int linesOfMatch(const Match& match) {
    return 2 + static_cast<int>(
                   std::ranges::count_if(match.boards, [](const MatchBoard& each) { return each.ours.has_value(); }));
}

void paintMatch(QPainter& painter, const QRectF& rect, const Match& match, Notation notation) {
    const double height = rect.height() / linesOfMatch(match);
    const auto write = [&](int line, double from, double to, const QString& text, const TextLook& look) {
        drawLabel(painter,
                  {rect.left() + from * rect.width(), rect.top() + line * height, (to - from) * rect.width(), height},
                  text, look);
    };
    const TextLook plain{height * 0.6, theme().text, QFont::Normal, Qt::AlignLeft};
    const TextLook quiet{height * 0.56, theme().quiet, QFont::Normal, Qt::AlignLeft};
    write(0, 0, 0.5, PictureWords::tr("The match"), {height * 0.68, theme().text, QFont::Bold, Qt::AlignLeft});
    write(0, 0.5, 1, ScoreWords::impsOf(match.imps()),
          {height * 0.68, match.imps() < 0 ? theme().bad.ink : theme().good.ink, QFont::Bold, Qt::AlignRight});
    write(1, 0.08, 0.48, PictureWords::tr("This table"), quiet);
    write(1, 0.48, 0.88, PictureWords::tr("Other table"), quiet);
    for (int line = 2; line < linesOfMatch(match); ++line) {
        const MatchBoard& each = match.boards[line - 2];
        write(line, 0, 0.08, QString::number(line - 1), quiet);
        write(line, 0.08, 0.47, each.ours ? ScoreWords::textOf(*each.ours, notation) : QString(), plain);
        write(line, 0.48, 0.87, each.theirs ? ScoreWords::textOf(*each.theirs, notation) : "…", plain);
        write(line, 0.87, 1, each.imps() ? signedScore(*each.imps()) : QString(),
              {plain.size, theme().text, QFont::Bold, Qt::AlignRight});
    }
}

} // namespace madang::bridge
