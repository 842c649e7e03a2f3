#pragma once

#include "widgets/page/messages/notice_bar.h"

namespace madang {

/// The notices that belong to no page. They lie at the foot of the stage, one above the other.
class WindowNotices : public QObject {
    Q_OBJECT

public:
    explicit WindowNotices(QWidget& area);

    /// Shows it once the earlier ones are closed.
    void enqueue(const Notice& notice) { m_general->enqueue(notice); }

    /// A bar of its own, so that a word about quitting neither waits for another notice nor replaces one.
    NoticeBar& quitBar() { return *m_aboutQuitting; }

    /// For a guest who waits for an answer.
    NoticeBar& guestBar() { return *m_aboutGuests; }

    bool isShowing() const;
    void dismissFirst();
    void place();

signals:
    void closed();

private:
    NoticeBar* m_general;
    NoticeBar* m_aboutQuitting;
    NoticeBar* m_aboutGuests;
};

} // namespace madang
