#pragma once

#include "widgets/page/messages/event_list.h"

#include <QPlainTextEdit>

namespace madang {

/// What has happened so far, newest first. It asks for the words of an event only when that comes into reach, so a
/// long game costs no more than a short one, and it asks again when the language changes.
class MoveLog : public QPlainTextEdit, public EventList {
    Q_OBJECT

public:
    explicit MoveLog(QWidget* parent = nullptr);

    /// These are written in red wherever they stand.
    void setRedLetters(const QString& letters) { m_redLetters = letters; }

    void showEvents(int count, int linesOfLast) override;

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override { return sizeHint(); }

protected:
    void changeEvent(QEvent* event) override;

private:
    void reword();
    void reachFurtherBack(int scrolledTo);
    void colourEntries();

    QString m_redLetters;
    int m_count = 0;
    int m_linesOfLast = allLines;
    int m_reach = 0; ///< how many events are worded
    bool m_rewordIsDue = false;
};

} // namespace madang
