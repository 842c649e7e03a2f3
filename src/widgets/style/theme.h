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

/// Every colour in the app. The defaults are the light theme.
struct Theme {
    static Theme light() { return {}; }
    static Theme dark();

    QPalette palette() const;

    QColor page{0xF5F2EC};
    QColor panel{0xFFFFFF};
    QColor text{0x1F2D38};
    QColor quiet{0x5D6B76};
    QColor disabled{0xA5ADB3};
    QColor line{0xDDD7CC};
    QColor accent{0x0B7A80};
    QColor onAccent{0xFFFFFF};
    QColor shadow{0, 0, 0, 48};
    QColor star{0xB27A00};
    Tint good{0x17633A, 0xDFF3E5};
    Tint bad{0xA3261A, 0xFCE6E2};
    Tint info{0x5F4700, 0xFFF3CC};

    /// Things on the table keep their colours under either theme.
    QColor paper{0xFFFDF7};
    QColor ink{0x1F2D38};
    QColor quietInk{0x5D6B76};
    QColor white{0xFFFFFF};
    std::array<QColor, 10> seats{0x1D6BD0, 0xB85A0A, 0x8349C4, 0x1B7F4B, 0xC2306B,
                                 0x0B7A80, 0x7A5B2E, 0x4A55B8, 0x667400, 0x56626D};
    std::array<QColor, 5> confetti{0xFFD24D, 0xE5452F, 0x4FBBE0, 0x2FB36B, 0xA56BE8};

    struct {
        QColor tray{0x4FBBE0};
        QColor trayEdge{0x2A86AD};
        QColor floor{0x86D0E9};
        QColor wall{0x74828E};
        QColor red{0xDF402D};
        QColor green{0x1D8A55};
        QColor holeRim{0x0068A5};
        QColor hole{0x06263F};
        QColor cursor{0x10324A};
    } tilt;

    struct {
        QColor card{0x0C6A70};
        QColor mark{0xFFD24D};
        QColor markRim{0xA87700};
        QColor strike{223, 64, 45, 150};
        QColor hover{0xD5EEEF};
        QColor cursor{0xF08A24};
    } bingo;

    struct {
        QColor felt{0x1F6A4D};
        QColor feltDark{0x17543C};
        QColor wood{0x5B3D27};
        QColor cup{0x923B2A};
        QColor gold{0xE6B54F};
        QColor dieEdge{0xC9C5BA};
        QColor redPip{0xD13523};
        QColor doubles{0xFFF0BD};
        QColor highStake{0xFFD3A3};
    } table;

    struct {
        Tint wheel{0x7D5A00, 0xFFE394};
        Tint mine{0x7E1F14, 0xFAC6BD};
        Tint pause{0x3F4D59, 0xD3DBE2};
        Tint tunnel{0x5A2FA0, 0xDCCBF7};
        QColor track{0xD2C6B0};
        QColor arrow{0x7D725E};
        QColor blast{0xFF9A2E};
    } race;

    struct {
        QColor redSuit{0xC92F1E};
        QColor cardBack{0x2B5FA8};
        QColor vulnerable{0xC23524};
        QColor paleText{0xCFE6DA};
        QColor printInk{Qt::black};
    } bridge;
};

const Theme& theme();

/// Recolours the whole application.
void applyTheme(const Theme& chosen);

/// The colour that lies `share` of the way from one to the other.
QColor mixed(const QColor& from, const QColor& to, double share);
QColor faded(QColor colour, double opacity);

} // namespace madang
