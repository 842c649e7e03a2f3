#pragma once

#include "widgets/board/backdrop.h"
#include "widgets/page/messages/banner.h"
#include "widgets/page/messages/notice_bar.h"

namespace madang {

/// Where a game is played, from edge to edge. Messages float over it and move nothing.
/// The result comes up from its foot, and the game steps back from that, so that no piece is hidden.
class Stage : public Backdrop {
    Q_OBJECT

public:
    explicit Stage(QWidget* parent = nullptr);

    void setContent(QWidget* content);

    /// Messages keep inside `area`, which is the content or a part of it, in one of its corners.
    void setMessagePlace(QWidget* area, Qt::Alignment corner);

    Banner& result() const { return *m_result; }
    NoticeBar& notice() const { return *m_notice; }

    /// Shows a hint or a warning that holds for as long as something is true. Without one, any tip shows.
    void advise(const std::optional<Notice>& advice);
    /// An empty phrase takes it away.
    void setTip(const Phrase& tip);

    /// Closes the advice, or else puts the result aside. False if there was neither.
    bool dismissMessage();

    /// The content and the messages, in the order in which Tab should go through them.
    QWidgetList parts() const { return {m_content, m_result, m_advice, m_notice}; }

signals:
    /// A message was closed, or the result answered, so the keys should go to the board again.
    void messageClosed();

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void arrange();

    QWidget* m_content = nullptr;
    QWidget* m_messageArea = nullptr;
    Qt::Alignment m_messageCorner = Qt::AlignBottom;
    Banner* m_result;
    NoticeBar* m_advice;
    NoticeBar* m_notice;
    std::optional<Notice> m_advised;
    std::optional<Notice> m_tip;
};

} // namespace madang
