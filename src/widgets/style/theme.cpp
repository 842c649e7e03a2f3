#include "widgets/style/theme.h"

#include <QApplication>
#include <QPixmapCache>
#include <QToolTip>

namespace madang {
namespace {

Theme& currentTheme() {
    static Theme current;
    return current;
}

} // namespace

Theme Theme::dark() {
    Theme night;
    night.isDark = true;
    night.page = 0x171D23;
    night.panel = 0x222B33;
    night.well = 0x1A2128;
    night.text = 0xE9EEF2;
    night.quiet = 0x9FADB8;
    night.disabled = 0x62707B;
    night.line = 0x36424C;
    night.accent = 0x4CC3C9;
    night.onAccent = 0x0E1A1F;
    night.shadow = QColor(0, 0, 0, 90);
    night.star = 0xFFD24D;
    night.good = {0x9BE8B8, 0x18402B};
    night.bad = {0xFFB4A8, 0x4C231F};
    night.info = {0xFFE08F, 0x40361A};
    return night;
}

QPalette Theme::palette() const {
    QPalette colours(panel, page);
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText}) {
        colours.setColor(role, text);
        colours.setColor(QPalette::Disabled, role, disabled);
    }
    for (const auto role : {QPalette::Base, QPalette::Button, QPalette::ToolTipBase})
        colours.setColor(role, panel);
    colours.setColor(QPalette::Window, page);
    colours.setColor(QPalette::AlternateBase, mixed(panel, page, 0.6));
    colours.setColor(QPalette::PlaceholderText, quiet);
    colours.setColor(QPalette::Mid, line);
    colours.setColor(QPalette::Highlight, accent);
    colours.setColor(QPalette::HighlightedText, onAccent);
    colours.setColor(QPalette::Link, accent);
    return colours;
}

const Theme& theme() {
    return currentTheme();
}

void applyTheme(const Theme& chosen) {
    currentTheme() = chosen;
    QPixmapCache::clear(); // sprites are painted in the old colours
    QApplication::setPalette(chosen.palette());
    QToolTip::setPalette(chosen.palette());
}

QColor mixed(const QColor& from, const QColor& to, double share) {
    const auto between = [share](int a, int b) { return qRound(a + (b - a) * share); };
    return {between(from.red(), to.red()), between(from.green(), to.green()), between(from.blue(), to.blue())};
}

QColor faded(QColor colour, double opacity) {
    colour.setAlpha(qRound(colour.alpha() * opacity));
    return colour;
}

} // namespace madang
