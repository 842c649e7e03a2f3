#pragma once

#include <QObject>
#include <QPointF>

class QInputEvent;

namespace madang {

/// Tells whether the press being handled was meant for what is on screen now. A held key, a double click and a quick
/// second Enter all count as the press that began them, and belong to what was on screen then.
class PressWatcher : public QObject {
    Q_OBJECT

public:
    /// Install it as an event filter on the QWindow, where every press passes once.
    using QObject::QObject;

    /// Something else is being asked now.
    void noteNewPrompt() { ++m_prompt; }

    /// False when no key or button is involved, as with a screen reader's action.
    bool isStale() const { return m_pressing && m_promptAtStart != m_prompt; }

protected:
    bool eventFilter(QObject* window, QEvent* event) override;

private:
    /// A key, or a place for the mouse.
    struct Press {
        int key = 0;
        QPointF place = {};
    };

    void notePress(const QInputEvent& event, const Press& press, bool held);
    void noteRelease(const QInputEvent& event);

    int m_prompt = 0;
    int m_promptAtStart = 0;
    Press m_last{-1};
    quint64 m_lastTime = 0;
    int m_presses = 0;
    bool m_pressing = false;
};

} // namespace madang
