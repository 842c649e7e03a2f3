#include "app/corner_controls.h"

#include "app/people/people_bar.h"
#include "widgets/style/icons.h"
#include "widgets/style/scale.h"

#include <QAction>
#include <QComboBox>
#include <QEvent>
#include <QHBoxLayout>
#include <QPushButton>

namespace madang {

CornerControls::CornerControls(Settings& settings, PeopleAtHome& people, const Room& room, QAction* invite,
                               QWidget* parent)
    : QWidget(parent), m_settings(settings), m_room(room), m_inviteAction(invite),
      m_invite(new IconButton(Icon::Phone, IconButton::Caption::None, this)), m_guests(new QPushButton(this)),
      m_sound(new IconButton(Icon::Sound, IconButton::Caption::None, this)), m_language(new QComboBox(this)) {
    m_sound->setObjectName("soundSwitch");
    m_sound->setCheckable(true);
    m_language->setObjectName("languageChooser");
    m_language->setFocusPolicy(Qt::TabFocus);
    m_language->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    for (const Language language : allLanguages)
        m_language->addItem(nativeName(language));
    auto* row = new QHBoxLayout(this);
    auto* faces = new PeopleBar(people, this);
    row->addWidget(faces);
    connect(faces, &PeopleBar::usedByMouse, this, &CornerControls::usedByMouse);
    m_invite->setObjectName("inviteButton");
    m_guests->setObjectName("guestsButton");
    m_guests->setDefault(true);
    for (QAbstractButton* button : QList<QAbstractButton*>{m_invite, m_guests}) {
        button->setFocusPolicy(Qt::TabFocus);
        row->addWidget(button);
        connect(button, &QAbstractButton::clicked, invite, &QAction::trigger);
    }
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
    connect(&room, &Room::changed, this, &CornerControls::showSettings);
    connect(&settings, &Settings::changed, this, &CornerControls::showSettings);
    showSettings();
}

void CornerControls::showSettings() {
    const auto here = std::ranges::count(m_room.guests(), false, &Guest::isAway);
    m_invite->setVisible(m_inviteAction->isVisible() && !m_room.isOpen());
    m_invite->setText(tr("Invite phones"));
    m_invite->setToolTip(m_invite->text());
    m_guests->setVisible(m_room.isOpen());
    m_guests->setText(here == m_room.guests().size() ? tr("Phones: %1").arg(here)
                                                     : tr("Phones: %1 of %2").arg(here).arg(m_room.guests().size()));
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
