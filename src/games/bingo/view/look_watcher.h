#pragma once

#include <QObject>

class QAbstractButton;

namespace madang::bingo {

/// Turns the three ways of holding to look into one signal: Space or the right button on the board, and a button.
class LookWatcher : public QObject {
    Q_OBJECT

public:
    LookWatcher(QWidget& board, QAbstractButton& button, QObject* parent = nullptr);

    /// While there is nothing to look at, the button is hidden and the board keeps its keys.
    void setEnabled(bool enabled);

signals:
    void lookingChanged(bool looking);

protected:
    bool eventFilter(QObject* board, QEvent* event) override;

private:
    QAbstractButton& m_button;
    bool m_isEnabled = false;
};

} // namespace madang::bingo
