#pragma once

#include <QStringList>

#include <climits>
#include <functional>

namespace madang {

/// What shows the events of a game so far: usually a MoveLog.
class EventList {
public:
    /// The lines for an event, oldest first. Events are counted from 0.
    using Source = std::function<QStringList(int)>;

    static constexpr int allLines = INT_MAX;

    virtual ~EventList() = default;

    void setSource(Source source) { m_source = std::move(source); }

    /// The last of these events may still be playing, and then only its first lines are shown.
    virtual void showEvents(int count, int linesOfLast) = 0;

protected:
    QStringList linesOf(int index) const { return m_source(index); }

private:
    Source m_source;
};

} // namespace madang
