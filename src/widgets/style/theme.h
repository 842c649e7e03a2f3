#pragma once

#include <QColor>
#include <QPalette>

#include <array>

namespace madang {

/// A colour for text, and one for the ground that it stands on.
struct Tint {
    QColor ink;
    QColor ground;
};

/// The colours that all pages share. The defaults are the light theme. A game keeps its own in a file of its own.
struct Theme {
    static Theme light() { return {}; }
    static Theme dark();

    QPalette palette() const;

    bool isDark = false;
    QColor page{0xF5F2EC};
    QColor panel{0xFFFFFF};
    QColor well{0xF3F1EC};
    QColor text{0x1F2D38};
    QColor quiet{0x5D6B76};
    QColor disabled{0xA5ADB3};
    QColor line{0xDDD7CC};
    QColor accent{0x0B7A80};
    QColor onAccent{0xFFFFFF};
    QColor shadow{0, 0, 0, 48};
    QColor star{0xF5B021};
    Tint good{0x17633A, 0xDFF3E5};
    Tint bad{0xA3261A, 0xFCE6E2};
    Tint info{0x5F4700, 0xFFF3CC};

    /// Things on the table keep their colours under either theme.
    QColor paper{0xFFFDF7};
    QColor ink{0x1F2D38};
    QColor quietInk{0x5D6B76};
    QColor white{0xFFFFFF};
    std::array<QColor, 3> messages{0x1D4F63, 0x17633A, 0x8A3F0C}; ///< behind white text, by Tone
    std::array<QColor, 5> confetti{0xFFD24D, 0xE5452F, 0x4FBBE0, 0x2FB36B, 0xA56BE8};

    QColor felt{0x1F6A4D};
    QColor feltDark{0x17543C};
    QColor dieEdge{0xC9C5BA};
    QColor redPip{0xD13523};
};

const Theme& theme();

/// Recolours the whole application.
void applyTheme(const Theme& chosen);

/// The colour that lies `share` of the way from one to the other.
QColor mixed(const QColor& from, const QColor& to, double share);
QColor faded(QColor colour, double opacity);

} // namespace madang
