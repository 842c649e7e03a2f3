#include "app/appearance.h"

#include "widgets/style/flat_style.h"
#include "widgets/style/theme.h"

#include <QApplication>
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

Appearance::Appearance(const Settings& settings, QObject* parent) : QObject(parent), m_settings(settings) {
    if (!qobject_cast<FlatStyle*>(QApplication::style()))
        QApplication::setStyle(new FlatStyle);
    connect(&settings, &Settings::changed, this, &Appearance::follow);
    qApp->installEventFilter(this);
    follow();
}

void Appearance::follow() {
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
