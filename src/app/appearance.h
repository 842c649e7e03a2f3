#pragma once

#include "app/settings.h"

namespace madang {

/// Makes the application look, speak and sound as the settings say, now and whenever they or the system's colours
/// change.
class Appearance : public QObject {
    Q_OBJECT

public:
    explicit Appearance(const Settings& settings, QObject* parent = nullptr);
    ~Appearance() override;

    /// Text grows with the window, and is never smaller than the system's.
    void fitTo(QSize window) const;

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void follow();
    void recolour();

    const Settings& m_settings;
    int m_systemTextSize;
    Speaker m_speaker;
    std::optional<Language> m_language;
    std::optional<ThemeChoice> m_theme;
};

} // namespace madang
