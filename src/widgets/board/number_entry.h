#pragma once

#include <QKeyEvent>

#include <functional>
#include <optional>

namespace madang {

/// A number being typed on a board. Backspace corrects it, and Escape drops it.
class NumberEntry {
public:
    /// False for a key that has nothing to do with it.
    /// A digit that cannot continue the number, as judged by `isValid`, starts a new one.
    bool type(const QKeyEvent& event, const std::function<bool(int)>& isValid) {
        if (event.key() >= Qt::Key_0 && event.key() <= Qt::Key_9) {
            const int digit = event.key() - Qt::Key_0;
            m_number = isValid(m_number * 10 + digit) ? m_number * 10 + digit : digit;
        } else if (event.key() == Qt::Key_Backspace && m_number > 0) {
            m_number /= 10;
        } else if (event.key() == Qt::Key_Escape && m_number > 0) {
            clear();
        } else {
            return false;
        }
        return true;
    }

    std::optional<int> number() const { return m_number > 0 ? std::optional(m_number) : std::nullopt; }
    void clear() { m_number = 0; }

private:
    int m_number = 0;
};

} // namespace madang
