#pragma once

#include "app/settings.h"

#include "core/guests/room.h"
#include <QWidget>

class QComboBox;
class QPushButton;

namespace madang {

class IconButton;
class PeopleAtHome;

/// The people, Invite, the sound switch and the language chooser, which are always in sight. Each language is in its
/// own script.
class CornerControls : public QWidget {
    Q_OBJECT

public:
    CornerControls(Settings& settings, PeopleAtHome& people, const Room& room, QAction* invite, QWidget* parent);

signals:
    void usedByMouse();

protected:
    void changeEvent(QEvent* event) override;

private:
    void showSettings();

    const Settings& m_settings;
    const Room& m_room;
    const QAction* m_inviteAction;
    IconButton* m_invite;
    QPushButton* m_guests; ///< in its place while phones can join
    IconButton* m_sound;
    QComboBox* m_language;
};

} // namespace madang
