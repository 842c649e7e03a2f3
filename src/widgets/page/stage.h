#pragma once

#include "widgets/board/backdrop.h"
#include "widgets/page/messages/banner.h"
#include "widgets/page/messages/notice_bar.h"

namespace madang {

/// Where a game is played, from edge to edge. Its foot is kept free for tips, hints, the result and notices, so that
/// they cover nothing and the game keeps its size. Of several at once, the most pressing lies on top.
class Stage : public Backdrop {
    Q_OBJECT

public:
    explicit Stage(QWidget* parent = nullptr);

    void setContent(QWidget* content);

    /// For a show, which needs the whole stage. Any message then lies over it.
    void setFootKept(bool kept);

    Banner& result() const { return *m_result; }
    NoticeBar& notice() const { return *m_notice; }

    /// Shows a hint or a warning that holds for as long as something is true. Without one, any tip shows.
    void advise(const std::optional<Notice>& advice);
    /// An empty phrase takes it away.
    void setTip(const Phrase& tip);

    /// Puts the result aside, or else closes the advice. False if there was neither.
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
    bool m_isFootKept = true;
    NoticeBar* m_advice;
    Banner* m_result;
    NoticeBar* m_notice;
    std::optional<Notice> m_advised;
    std::optional<Notice> m_tip;
};

} // namespace madang
