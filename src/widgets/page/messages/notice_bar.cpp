#include "widgets/page/messages/notice_bar.h"

#include "widgets/board/painting.h"
#include "widgets/style/icons.h"
#include "widgets/style/scale.h"
#include "widgets/style/theme.h"

#include "widgets/page/messages/announce.h"
#include <QEvent>
#include <QHBoxLayout>
#include <QPushButton>

namespace madang {
namespace {

constexpr int goodNewsMs = 6000;
constexpr double noticeShadowRoom = 6;

QColor groundOf(Tone tone) {
    return theme().messages.at(static_cast<int>(tone));
}

void setColour(QWidget& widget, QPalette::ColorRole role, const QColor& colour) {
    QPalette palette = widget.palette();
    palette.setColor(role, colour);
    widget.setPalette(palette);
}

} // namespace

NoticeBar::NoticeBar(QWidget* parent) : QFrame(parent), m_label(new FittedLabel(this)) {
    setAttribute(Qt::WA_NoMousePropagation);
    auto* row = new QHBoxLayout(this);
    row->setSizeConstraint(QLayout::SetNoConstraint);
    row->addWidget(m_label, 1);
    // All are made now, so that they have their place when the tab order is set.
    for (int index = 0; index < Notice::mostChoices; ++index) {
        auto* button = new QPushButton(this);
        button->setFocusPolicy(Qt::TabFocus);
        setColour(*button, QPalette::Button, theme().white);
        setColour(*button, QPalette::ButtonText, theme().ink);
        connect(button, &QPushButton::clicked, this, [this, index] { choose(index); });
        row->addWidget(button);
        m_choices.append(button);
    }
    m_close = new IconButton(Icon::Close, IconButton::Caption::None, this);
    row->addWidget(m_close);
    setColour(*m_close, QPalette::ButtonText, theme().white);
    setColour(*m_label, QPalette::WindowText, theme().white);
    followScale(this, [this, row] {
        setContentsMargins(QMargins() + scaled(noticeShadowRoom));
        row->setContentsMargins(scaled(20), scaled(4), scaled(8), scaled(4));
    });

    m_life.setSingleShot(true);
    connect(m_close, &QAbstractButton::clicked, this, &NoticeBar::dismiss);
    connect(&m_life, &QTimer::timeout, this, [this] {
        m_notices.removeFirst();
        showFirst();
    });
    hide();
}

void NoticeBar::say(const Notice& notice) {
    m_notices = {notice};
    showFirst();
}

void NoticeBar::enqueue(const Notice& notice) {
    m_notices.append(notice);
    showFirst();
}

void NoticeBar::keep(const std::optional<Notice>& notice) {
    const QString words = notice ? notice->text() : QString();
    if (words == m_kept)
        return;
    m_kept = words;
    m_notices = notice ? QList{*notice} : QList<Notice>();
    showFirst();
}

void NoticeBar::clear() {
    m_notices.clear();
    m_kept.clear();
    showFirst();
}

void NoticeBar::reword() {
    if (m_notices.isEmpty())
        return;
    m_label->setText(m_notices.first().text());
    emit reshaped();
}

void NoticeBar::dismiss() {
    if (!m_notices.isEmpty())
        choose(m_notices.first().choices.size());
}

QString NoticeBar::text() const {
    return m_label->text();
}

QSize NoticeBar::sizeWithin(QSize room) const {
    const int rim = 2 * scaled(noticeShadowRoom);
    int beside = rim + scaled(28);
    for (const QAbstractButton* button : m_choices + QList{m_close})
        beside += button->isHidden() ? 0 : button->sizeHint().width() + layout()->spacing();
    const int wide = std::min(room.width(), beside + scaled(8) + m_label->fontMetrics().size(0, text()).width());
    const int words = m_label->heightForWidth(std::max(1, wide - beside));
    // Text at three quarters of its size takes little more than half the room.
    const int least = rim + scaled(8) + words * 11 / 20;
    return {wide, std::max(least, std::min(room.height(), rim + scaled(24) + words))};
}

void NoticeBar::showFirst() {
    const Notice notice = m_notices.value(0, {Tone::Info, [] { return QString(); }});
    Q_ASSERT(notice.choices.size() <= Notice::mostChoices);
    m_label->setText(notice.text());
    for (qsizetype index = 0; index < m_choices.size(); ++index) {
        m_choices[index]->setVisible(index < notice.choices.size());
        m_choices[index]->setText(index < notice.choices.size() ? notice.choices[index].label() : QString());
    }
    m_close->setText(tr("Close"));
    if (notice.tone == Tone::Good && notice.choices.isEmpty() && m_kept.isEmpty())
        m_life.start(goodNewsMs);
    else
        m_life.stop();
    setVisible(!m_notices.isEmpty());
    announce(*this, m_label->text());
    emit reshaped();
    update();
}

void NoticeBar::choose(qsizetype index) {
    const Notice notice = m_notices.takeFirst();
    showFirst();
    emit closed();
    if (index < notice.choices.size())
        notice.choices[index].act();
}

bool NoticeBar::event(QEvent* event) {
    if (event->type() == QEvent::LanguageChange)
        showFirst();
    else if (event->type() == QEvent::LayoutRequest)
        emit reshaped();
    return QFrame::event(event);
}

void NoticeBar::paintEvent(QPaintEvent*) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const double radius = std::min<double>(scaled(25), contentsRect().height() / 2.0);
    fillShadow(painter, contentsRect(), radius, scaled(noticeShadowRoom) * 0.65);
    fillRounded(painter, contentsRect(), radius, groundOf(m_notices.value(0).tone));
}

} // namespace madang
