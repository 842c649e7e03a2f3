#include "widgets/page/stage.h"

#include "widgets/style/scale.h"

namespace madang {

Stage::Stage(QWidget* parent)
    : Backdrop(parent), m_result(new Banner(this)), m_advice(new NoticeBar(this)), m_notice(new NoticeBar(this)) {
    m_advice->setObjectName("advice");
    m_notice->setObjectName("notice");
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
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
    if (!m_advised)
        m_advice->keep(m_tip);
}

bool Stage::dismissMessage() {
    if (m_advice->isVisible())
        m_advice->dismiss();
    else if (m_result->isVisible())
        m_result->putAside();
    else
        return false;
    return true;
}

void Stage::setContent(QWidget* content) {
    m_content = content;
    m_messageArea = m_messageArea ? m_messageArea : content;
    content->setParent(this);
    content->lower();
    setFocusProxy(content);
}

void Stage::setMessagePlace(QWidget* area, Qt::Alignment corner) {
    m_messageArea = area;
    m_messageCorner = corner;
}

void Stage::arrange() {
    if (!m_content)
        return;
    const QSize card = m_result->sizeWithin(size());
    const int risen = qRound(card.height() * m_result->risen());
    m_result->setGeometry({QPoint((width() - card.width()) / 2, height() - risen), card});
    m_content->setGeometry(0, 0, width(), height() - risen);

    QRect free(m_messageArea->mapTo(this, QPoint()), m_messageArea->size());
    free -= QMargins(scaled(10), scaled(4), scaled(10), scaled(6));
    for (NoticeBar* bar : {m_advice, m_notice}) {
        if (bar->isHidden())
            continue;
        QRect place(free.topLeft(), bar->sizeWithin(free.width()));
        if (m_messageCorner.testFlag(Qt::AlignRight))
            place.moveRight(free.right());
        if (m_messageCorner.testFlag(Qt::AlignTop)) {
            free.setTop(place.bottom());
        } else {
            place.moveBottom(free.bottom());
            free.setBottom(place.top());
        }
        bar->setGeometry(place);
    }
}

void Stage::resizeEvent(QResizeEvent*) {
    arrange();
    // The parts of the content are laid out only once it is shown.
    QMetaObject::invokeMethod(this, &Stage::arrange, Qt::QueuedConnection);
}

} // namespace madang
