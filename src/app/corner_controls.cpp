#include "app/corner_controls.h"

#include "widgets/style/icons.h"
#include "widgets/style/scale.h"

#include <QComboBox>
#include <QEvent>
#include <QHBoxLayout>

namespace madang {

CornerControls::CornerControls(Settings& settings, QWidget* parent)
    : QWidget(parent), m_settings(settings), m_sound(new IconButton(Icon::Sound, IconButton::Caption::None, this)),
      m_language(new QComboBox(this)) {
    m_sound->setObjectName("soundSwitch");
    m_sound->setCheckable(true);
    m_language->setObjectName("languageChooser");
    m_language->setFocusPolicy(Qt::TabFocus);
    m_language->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    for (const Language language : allLanguages)
        m_language->addItem(nativeName(language));
    auto* row = new QHBoxLayout(this);
    row->addWidget(m_sound);
    row->addWidget(m_language);
    followScale(this, [row] { row->setContentsMargins(0, 0, scaled(12), scaled(6)); });

    connect(m_sound, &QAbstractButton::clicked, this, [&settings](bool on) {
        settings.set(&Preferences::sound, on);
        playSound(Sound::Knock);
    });
    connect(m_language, &QComboBox::activated, this, [this, &settings](int index) {
        settings.set(&Preferences::language, allLanguages.at(index));
        if (!m_language->hasFocus())
            emit usedByMouse();
    });
    connect(&settings, &Settings::changed, this, &CornerControls::showSettings);
    showSettings();
}

void CornerControls::showSettings() {
    m_sound->setChecked(m_settings->sound);
    m_sound->showIcon(m_settings->sound ? Icon::Sound : Icon::Silence);
    m_sound->setText(tr("Sound"));
    m_sound->setToolTip(m_settings->sound ? tr("Turn the sound off") : tr("Turn the sound on"));
    m_language->setCurrentIndex(static_cast<int>(currentLanguage()));
    m_language->setAccessibleName(tr("Language"));
}

void CornerControls::changeEvent(QEvent* event) {
    QWidget::changeEvent(event);
    if (event->type() == QEvent::LanguageChange)
        showSettings();
}

} // namespace madang
