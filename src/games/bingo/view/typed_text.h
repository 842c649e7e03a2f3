#pragma once

#include "games/bingo/model/lists/word_list.h"

#include <QInputMethodEvent>
#include <QKeyEvent>

namespace madang::bingo {

/// An entry being typed on a card, by plain keys or through an input method.
class TypedText {
public:
    /// False for a key that has nothing to do with it. Backspace corrects the text, and Escape drops it.
    bool type(const QKeyEvent& event) {
        const bool isLetter = !event.text().isEmpty() && event.text().front().isPrint() &&
                              !event.modifiers().testFlag(Qt::ControlModifier);
        if (isLetter && !(isEmpty() && event.key() == Qt::Key_Space))
            m_settled = (m_settled + event.text()).left(longestWord);
        else if (event.key() == Qt::Key_Backspace && !isEmpty())
            m_settled.chop(1);
        else if (event.key() == Qt::Key_Escape && !isEmpty())
            clear();
        else
            return false;
        return true;
    }

    void compose(const QInputMethodEvent& event) {
        m_settled += event.commitString();
        m_composing = event.preeditString();
    }

    QString text() const { return m_settled + m_composing; }
    bool isEmpty() const { return text().isEmpty(); }
    void clear() { *this = {}; }

private:
    QString m_settled;
    QString m_composing;
};

} // namespace madang::bingo
