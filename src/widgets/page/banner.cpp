#include "widgets/page/banner.h"

#include "widgets/board/painting.h"
#include "widgets/style/motion.h"
#include "widgets/style/theme.h"

#include <QAction>
#include <QBoxLayout>
#include <QEvent>
#include <QPushButton>

namespace madang {
namespace {

constexpr int shadowSize = 6;
constexpr int entranceMs = 260;

} // namespace

Banner::Banner(QWidget* stage)
    : QFrame(stage), m_column(new QVBoxLayout(this)), m_title(new HeadingLabel(this)), m_detail(new PlainLabel(this)),
      m_main(new QPushButton(this)), m_other(new QPushButton(this)) {
    setObjectName("banner");
    setAttribute(Qt::WA_NoMousePropagation);
    m_main->setObjectName("bannerMain");
    m_other->setObjectName("bannerOther");
    m_main->setDefault(true);

    auto* words = new QVBoxLayout;
    words->setSpacing(0);
    words->addWidget(m_title);
    words->addWidget(m_detail);
    auto* row = new QHBoxLayout;
    row->addLayout(words, 1);
    for (QPushButton* button : {m_other, m_main}) {
        button->setFocusPolicy(Qt::TabFocus);
        button->setMinimumHeight(fontMetrics().height() + 18);
        row->addWidget(button);
        connect(button, &QPushButton::clicked, this, [this, button] {
            QAction* action = (button == m_main ? m_content.main : m_content.other).action;
            emit chosen();
            action->trigger();
        });
    }
    m_column->setContentsMargins(shadowSize + 18, shadowSize + 8, shadowSize + 14, shadowSize + 12);
    m_column->setSizeConstraint(QLayout::SetNoConstraint);
    m_column->addLayout(row);

    m_entrance.setStartValue(1.0);
    m_entrance.setEndValue(0.0);
    m_entrance.setEasingCurve(QEasingCurve::OutCubic);
    connect(&m_entrance, &QVariantAnimation::valueChanged, this, &Banner::place);
    stage->installEventFilter(this);
    hide();
}

void Banner::setContent(const std::optional<Content>& content) {
    m_content = content.value_or(Content());
    m_title->setText(m_content.title);
    m_detail->setText(m_content.detail);
    m_main->setText(m_content.main.label);
    m_other->setText(m_content.other.label);
    m_other->setVisible(m_content.other.action != nullptr);
    if (content && isHidden() && motionTime(entranceMs) > 0) {
        m_entrance.setDuration(motionTime(entranceMs));
        m_entrance.start();
    }
    setVisible(content.has_value());
    raise();
    place();
    update();
}

void Banner::addDetails(QWidget* details) {
    m_column->addWidget(details);
}

void Banner::triggerMain() {
    if (!isHidden())
        m_main->click();
}

void Banner::place() {
    const QSize stage = parentWidget()->size();
    const int wide = std::min(stage.width(), fontMetrics().height() * 29);
    const int high = std::min(stage.height(), m_column->totalHeightForWidth(wide));
    const double sunk = m_entrance.state() == QAbstractAnimation::Running ? m_entrance.currentValue().toDouble() : 0;
    setGeometry((stage.width() - wide) / 2, stage.height() - high + qRound(sunk * high), wide, high);
}

bool Banner::event(QEvent* event) {
    if (event->type() == QEvent::LayoutRequest)
        place();
    return QFrame::event(event);
}

bool Banner::eventFilter(QObject*, QEvent* event) {
    if (event->type() == QEvent::Resize)
        place();
    return false;
}

void Banner::paintEvent(QPaintEvent*) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const QRectF card = inset(rect(), shadowSize);
    for (int spread = 1; spread < shadowSize - 1; ++spread)
        fillRounded(painter, inset(card, -spread).translated(0, 2), 14 + spread, faded(theme().shadow, 0.22));
    fillRounded(painter, card, 14, theme().panel);
    outlineRounded(painter, card, 14, mixed(tintOf(m_content.tone).ink, theme().panel, 0.25), 2.5);
}

} // namespace madang
