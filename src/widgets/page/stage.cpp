#include "widgets/page/stage.h"

#include "widgets/style/scale.h"

namespace madang {

Stage::Stage(QWidget* parent)
    : Backdrop(parent), m_advice(new NoticeBar(this)), m_result(new Banner(this)), m_notice(new NoticeBar(this)) {
    m_advice->setObjectName("advice");
    m_notice->setObjectName("notice");
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    followScale(this, [this] { arrange(); });
    connect(m_result, &Banner::reshaped, this, &Stage::arrange);
    connect(m_result, &Banner::chosen, this, &Stage::messageClosed);
    for (const NoticeBar* bar : {m_advice, m_notice}) {
        connect(bar, &NoticeBar::reshaped, this, &Stage::arrange);
        connect(bar, &NoticeBar::closed, this, &Stage::messageClosed);
    }
}

void Stage::advise(const std::optional<Notice>& advice) {
    m_advised = advice;
    m_advice->keep(m_advised ? m_advised : m_tip);
}

void Stage::setTip(const Phrase& tip) {
    m_tip = tip ? std::optional(Notice{Tone::Info, tip}) : std::nullopt;
    if (m_tip)
        m_advice->clear(); // someone else may have closed this very tip
    if (m_tip || !m_advised)
        advise(m_advised);
}

bool Stage::dismissMessage() {
    if (m_result->isVisible())
        m_result->putAside();
    else if (m_advice->isVisible())
        m_advice->dismiss();
    else
        return false;
    return true;
}

void Stage::setContent(QWidget* content) {
    m_content = content;
    content->setParent(this);
    content->lower();
    setFocusProxy(content);
}

void Stage::setFootKept(bool kept) {
    m_isFootKept = kept;
    arrange();
}

void Stage::arrange() {
    if (!m_content)
        return;
    const int foot = scaled(80);
    m_content->setGeometry(0, 0, width(), height() - (m_isFootKept ? foot : 0));

    // All get the place of the largest, so that the one on top hides the others whole.
    const QSize room(std::min(width(), scaled(900)), foot);
    QSize size = m_result->isHidden() ? QSize() : room;
    for (const NoticeBar* bar : {m_advice, m_notice}) {
        if (!bar->isHidden())
            size = size.expandedTo(bar->sizeWithin(room));
    }
    const QRect place(
        QPoint((width() - size.width()) / 2, height() - std::max(size.height(), (foot + size.height()) / 2)), size);
    m_advice->setGeometry(place);
    m_notice->setGeometry(place);
    m_result->setGeometry(place.translated(0, qRound(foot * (1 - m_result->risen()))));
}

void Stage::resizeEvent(QResizeEvent*) {
    arrange();
}

} // namespace madang
