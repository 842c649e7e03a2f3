#pragma once

#include <QObject>

class QAbstractButton;

namespace madang::bingo {

/// Turns the ways of looking into one signal: holding Space or the right button on the board, or else a button that
/// stays down, so that one mouse button is enough to look and then call.
class LookWatcher : public QObject {
    Q_OBJECT

public:
    LookWatcher(QWidget& board, QAbstractButton& button, QObject* parent = nullptr);

    /// While there is nothing to look at, the button is hidden and the board keeps its keys.
    void setEnabled(bool enabled);
    void showLooking(bool looking);

signals:
    void lookingChanged(bool looking);

protected:
    bool eventFilter(QObject* board, QEvent* event) override;

private:
    QAbstractButton& m_button;
    bool m_isEnabled = false;
};

} // namespace madang::bingo
