#include "widgets/page/messages/banner.h"

#include "widgets/board/painting.h"
#include "widgets/style/motion.h"
#include "widgets/style/scale.h"
#include "widgets/style/theme.h"

#include "widgets/page/messages/announce.h"
#include <QAction>
#include <QBoxLayout>
#include <QPushButton>

namespace madang {
namespace {

constexpr double bannerShadowRoom = 6;
constexpr int entranceMs = 260;

} // namespace

Banner::Banner(QWidget* stage)
    : QFrame(stage), m_title(new FittedLabel(this)), m_detail(new FittedLabel(this)), m_main(new QPushButton(this)),
      m_other(new QPushButton(this)) {
    setObjectName("banner");
    setAttribute(Qt::WA_NoMousePropagation);
    m_main->setObjectName("bannerMain");
    m_other->setObjectName("bannerOther");
    m_main->setDefault(true);

    m_title->setLook(1.7, QFont::Bold);
    auto* row = new QHBoxLayout(this);
    for (const auto& [label, share] : {std::pair(m_title, 2), std::pair(m_detail, 3)}) {
        label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
        row->addWidget(label, share);
    }
    for (QPushButton* button : {m_other, m_main}) {
        button->setFocusPolicy(Qt::TabFocus);
        row->addWidget(button);
        connect(button, &QPushButton::clicked, this, [this, button] {
            QAction* action = (button == m_main ? m_content->main : m_content->other).action;
            emit chosen();
            action->trigger();
        });
    }
    row->setSizeConstraint(QLayout::SetNoConstraint);
    followScale(this, [this, row] {
        setContentsMargins(QMargins() + scaled(bannerShadowRoom));
        row->setContentsMargins(scaled(18), scaled(4), scaled(14), scaled(4));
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

void Banner::triggerMain() {
    if (m_content)
        m_main->click();
}

double Banner::risen() const {
    if (isHidden())
        return 0;
    return m_entrance.state() == QAbstractAnimation::Running ? m_entrance.currentValue().toDouble() : 1;
}

void Banner::paintEvent(QPaintEvent*) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    fillShadow(painter, contentsRect(), scaled(20), scaled(4));
    fillRounded(painter, contentsRect(), scaled(20), theme().panel);
    outlineRounded(painter, contentsRect(), scaled(20),
                   mixed(tintOf(m_content ? m_content->tone : Tone::Info).ink, theme().panel, 0.3), scaled(3));
}

} // namespace madang
