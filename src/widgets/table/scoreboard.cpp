#include "widgets/table/scoreboard.h"

#include "widgets/board/painting.h"
#include "widgets/style/scale.h"
#include "widgets/style/theme.h"
#include "widgets/table/characters.h"

namespace madang {

Scoreboard::Scoreboard(QWidget* parent) : QWidget(parent) {
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Maximum);
}

void Scoreboard::setRows(const SeatedPlayers& seated, const QList<Row>& rows, double fullScore) {
    const bool resized = rows.size() != m_rows.size();
    m_seated = seated;
    m_rows = rows;
    m_fullScore = fullScore;
    QStringList spoken;
    for (const Row& row : rows)
        spoken << seated.name(row.seat) + ": " + QString::number(qRound(row.score));
    setAccessibleDescription(spoken.join(", "));
    if (resized)
        updateGeometry();
    update();
}

void Scoreboard::setStandings(const SeatedPlayers& seated, const QList<int>& scores, double fullScore) {
    const QList<int> places = placesOf(scores);
    QList<Row> rows;
    for (int seat = 0; seat < scores.size(); ++seat)
        rows.append({seat, static_cast<double>(scores[seat]), places[seat] == 1, places[seat]});
    std::ranges::stable_sort(rows, {}, &Row::place);
    setRows(seated, rows, fullScore);
}

void Scoreboard::setWins(const QList<int>& wins) {
    if (m_wins == wins)
        return;
    m_wins = wins;
    updateGeometry();
    update();
}

int Scoreboard::legendHeight() const {
    return std::ranges::any_of(m_wins, [](int wins) { return wins > 0; }) ? fontMetrics().height() : 0;
}

QSize Scoreboard::sizeHint() const {
    const double lines = m_rows.size() <= 4 ? 1.8 : m_rows.size() <= 6 ? 1.4 : 1.05;
    return {200, qRound(fontMetrics().height() * lines) * static_cast<int>(m_rows.size()) + legendHeight()};
}

QSize Scoreboard::minimumSizeHint() const {
    return {120, sizeHint().height()};
}

void Scoreboard::paintEvent(QPaintEvent*) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const double text = textSize();
    QRectF rect(0, 0, width(), (height() - legendHeight()) / std::max(1.0, static_cast<double>(m_rows.size())));
    const double radius = std::min(rect.height() * 0.44, text * 1.15);
    for (const Row& row : std::as_const(m_rows)) {
        const QFont::Weight weight = row.active ? QFont::Bold : QFont::Normal;
        if (row.active)
            fillRounded(painter, rect, 7, faded(theme().accent, 0.13));
        QRectF rest = rect.adjusted(4, 0, -6, 0);
        if (row.place > 0) {
            drawLabel(painter, {rest.topLeft(), QSizeF(text * 1.4, rest.height())}, QString::number(row.place),
                      {text, theme().text, weight});
            rest.setLeft(rest.left() + text * 1.5);
        }
        paintToken(painter, {rest.left() + radius, rest.center().y()}, radius, m_seated, row.seat);
        drawLabel(painter, rest, QString::number(qRound(row.score)),
                  {text * 1.2, theme().text, QFont::Bold, Qt::AlignRight});

        rest.adjust(2 * radius + 7, 0, -text * 1.9, 0);
        const QRectF bar(rest.right() - rest.width() * 0.3, rest.center().y() - 3, rest.width() * 0.3, 6);
        const QString wins = m_wins.value(row.seat) > 0 ? " ★" + QString::number(m_wins[row.seat]) : QString();
        drawLabel(painter, rest.adjusted(0, 0, -bar.width() - 4, 0), m_seated.name(row.seat) + wins,
                  {text, theme().text, weight, Qt::AlignLeft});
        fillRounded(painter, bar, 3, theme().line);
        const double filled = std::clamp(row.score / m_fullScore, 0.0, 1.0);
        fillRounded(painter, {bar.topLeft(), QSizeF(bar.width() * filled, 6)}, 3,
                    mixed(colourOf(m_seated.character(row.seat)), theme().text, theme().isDark ? 0.35 : 0));
        rect.translate(0, rect.height());
    }
    if (legendHeight() > 0)
        drawLabel(painter, QRectF(4, rect.top(), width() - 8, legendHeight()), tr("★ Games won at this table"),
                  {text * 0.85, theme().quiet, QFont::Normal, Qt::AlignLeft});
}

} // namespace madang
