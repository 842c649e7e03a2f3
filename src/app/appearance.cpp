#include "app/appearance.h"

#include "widgets/style/flat_style.h"
#include "widgets/style/scale.h"
#include "widgets/style/theme.h"

#include <QApplication>
#include <QFont>
#include <QFontInfo>
#include <QStyleHints>

namespace madang {
namespace {

bool systemIsDark() {
#if QT_VERSION >= QT_VERSION_CHECK(6, 5, 0)
    if (const Qt::ColorScheme scheme = QApplication::styleHints()->colorScheme(); scheme != Qt::ColorScheme::Unknown)
        return scheme == Qt::ColorScheme::Dark;
#endif
    // The system's palette shows only while the application has none of its own.
    QApplication::setPalette(QPalette());
    const QPalette system = QApplication::palette();
    return system.color(QPalette::Window).lightness() < system.color(QPalette::WindowText).lightness();
}

} // namespace

Appearance::Appearance(const Settings& settings, QObject* parent)
    : QObject(parent), m_settings(settings), m_systemTextSize(QFontInfo(QApplication::font()).pixelSize()) {
    if (!qobject_cast<FlatStyle*>(QApplication::style()))
        QApplication::setStyle(new FlatStyle);
    connect(&settings, &Settings::changed, this, &Appearance::follow);
    qApp->installEventFilter(this);
    follow();
}

Appearance::~Appearance() {
    setTextSize(m_systemTextSize);
}

void Appearance::fitTo(QSize window) const {
    // 16 pixels in a window of 1280×800.
    constexpr int smallest = 14;
    setTextSize(
        std::max({smallest, m_systemTextSize, qRound(std::min(window.width() / 80.0, window.height() / 50.0))}));
}

void Appearance::follow() {
    m_speaker.setVolume(m_settings->sound ? std::optional(m_settings->volume) : std::nullopt);
    setMotion(m_settings->motion);
    const Language language = m_settings->language.value_or(preferredLanguage(QLocale::system().uiLanguages()));
    if (m_language != language) {
        m_language = language;
        applyLanguage(language);
    }
    if (m_theme != m_settings->theme) {
        m_theme = m_settings->theme;
        recolour();
    }
}

void Appearance::recolour() {
    const bool dark = m_theme == ThemeChoice::System ? systemIsDark() : m_theme == ThemeChoice::Dark;
    applyTheme(dark ? Theme::dark() : Theme::light());
}

bool Appearance::eventFilter(QObject* watched, QEvent* event) {
    if (event->type() == QEvent::ThemeChange && watched->isWindowType() && m_theme == ThemeChoice::System)
        QMetaObject::invokeMethod(this, &Appearance::recolour, Qt::QueuedConnection);
    return false;
}

} // namespace madang
