#pragma once

#include <QPlainTextEdit>

#include <climits>
#include <functional>

namespace madang {

/// What has happened so far, newest first. It asks for the words of an event only when that comes into reach, so a
/// long game costs no more than a short one, and it asks again when the language changes.
class MoveLog : public QPlainTextEdit {
    Q_OBJECT

public:
    /// The lines for an event, oldest first. Events are counted from 0.
    using Source = std::function<QStringList(int)>;

    static constexpr int allLines = INT_MAX;

    explicit MoveLog(QWidget* parent = nullptr);

    void setSource(Source source) { m_source = std::move(source); }

    /// The last of these events may still be playing, and then only its first lines are shown.
    void showEvents(int count, int linesOfLast = allLines);

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override { return sizeHint(); }

protected:
    bool event(QEvent* event) override;
    void changeEvent(QEvent* event) override;

private:
    void reword();
    void reachFurtherBack(int scrolledTo);
    void colourEntries();

    Source m_source;
    int m_count = 0;
    int m_linesOfLast = allLines;
    int m_reach = 0; ///< how many events are worded
    bool m_rewordIsDue = false;
};

} // namespace madang
