#include "widgets/page/messages/banner.h"

#include "widgets/board/painting.h"
#include "widgets/style/motion.h"
#include "widgets/style/scale.h"
#include "widgets/style/theme.h"

#include "widgets/page/messages/announce.h"
#include <QAction>
#include <QBoxLayout>
#include <QEvent>
#include <QPushButton>

namespace madang {
namespace {

constexpr double bannerShadowRoom = 12;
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
        row->addWidget(button);
        connect(button, &QPushButton::clicked, this, [this, button] {
            QAction* action = (button == m_main ? m_content->main : m_content->other).action;
            emit chosen();
            action->trigger();
        });
    }
    m_column->setSizeConstraint(QLayout::SetNoConstraint);
    m_column->addLayout(row);
    followScale(this, [this] {
        setContentsMargins(scaled(bannerShadowRoom), scaled(4), scaled(bannerShadowRoom), scaled(bannerShadowRoom));
        m_column->setContentsMargins(scaled(24), scaled(12), scaled(20), scaled(16));
    });

    m_entrance.setStartValue(0.0);
    m_entrance.setEndValue(1.0);
    m_entrance.setEasingCurve(QEasingCurve::OutCubic);
    connect(&m_entrance, &QVariantAnimation::valueChanged, this, &Banner::reshaped);
    hide();
}

void Banner::setContent(const std::optional<Content>& content) {
    const bool comesOrGoes = content.has_value() != m_content.has_value();
    if (!content && !comesOrGoes)
        return;
    m_content = content;
    const Content shown = content.value_or(Content());
    m_title->setText(shown.title);
    m_detail->setText(shown.detail);
    m_main->setText(shown.main.label);
    m_other->setText(shown.other.label);
    m_other->setVisible(shown.other.action != nullptr);
    if (comesOrGoes && content && motionTime(entranceMs) > 0) {
        m_entrance.setDuration(motionTime(entranceMs));
        m_entrance.start();
    }
    if (comesOrGoes) {
        setVisible(content.has_value());
        announce(*this, shown.title + ' ' + shown.detail);
    }
    emit reshaped();
    update();
}

void Banner::putAside() {
    hide();
    emit reshaped();
}

void Banner::addDetails(QWidget* details) {
    m_column->addWidget(details);
}

void Banner::triggerMain() {
    if (m_content)
        m_main->click();
}

QSize Banner::sizeWithin(QSize room) const {
    const int wide = std::min(room.width(), scaled(720));
    return {wide, std::min(room.height(), m_column->totalHeightForWidth(wide))};
}

double Banner::risen() const {
    if (isHidden())
        return 0;
    return m_entrance.state() == QAbstractAnimation::Running ? m_entrance.currentValue().toDouble() : 1;
}

bool Banner::event(QEvent* event) {
    if (event->type() == QEvent::LayoutRequest)
        emit reshaped();
    return QFrame::event(event);
}

void Banner::paintEvent(QPaintEvent*) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    fillShadow(painter, contentsRect(), scaled(20), scaled(7));
    fillRounded(painter, contentsRect(), scaled(20), theme().panel);
    outlineRounded(painter, contentsRect(), scaled(20),
                   mixed(tintOf(m_content ? m_content->tone : Tone::Info).ink, theme().panel, 0.3), scaled(3));
}

} // namespace madang
