#pragma once

#include "app/settings.h"

namespace madang {

/// Makes the application look and speak as the settings say, now and whenever they or the system's colours change.
class Appearance : public QObject {
    Q_OBJECT

public:
    explicit Appearance(const Settings& settings, QObject* parent = nullptr);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void follow();
    void recolour();

    const Settings& m_settings;
    std::optional<Language> m_language;
    std::optional<ThemeChoice> m_theme;
};

} // namespace madang
