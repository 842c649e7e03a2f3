#include "app/people/people_bar.h"

#include "app/people/people_at_home.h"
#include "core/words/shortened.h"
#include "widgets/sound/speaker.h"
#include "widgets/style/labels.h"
#include "widgets/style/scale.h"
#include "widgets/table/characters.h"

#include <QEvent>
#include <QHBoxLayout>
#include <QPushButton>

namespace madang {

PeopleBar::PeopleBar(PeopleAtHome& people, QWidget* parent)
    : QWidget(parent), m_people(people), m_name(new PlainLabel(this)) {
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->setSpacing(2);
    // Before the faces, so that they stay where they are whatever its length.
    m_name->setWordWrap(false);
    m_name->setContentsMargins(0, 0, 6, 0);
    row->addWidget(m_name);
    connect(&people, &PeopleAtHome::changed, this, &PeopleBar::showPeople);
    followScale(this, [this] { showPeople(); });
}

void PeopleBar::showPeople() {
    const QList<PeopleAtHome::Entry> entries = m_people.entries();
    setVisible(entries.size() > 1);
    m_name->setText(shortened(m_people.current().name, 8));
    while (entries.size() > 1 && m_faces.size() < entries.size()) {
        auto* face = new QPushButton(this);
        face->setObjectName("person" + QString::number(m_faces.size()));
        face->setFocusPolicy(Qt::TabFocus);
        face->setCheckable(true);
        connect(face, &QPushButton::clicked, this, [this, face, place = m_faces.size()] {
            m_people.switchTo(*m_people.entries().at(place).id);
            playSound(Sound::Page);
            if (!face->hasFocus())
                emit usedByMouse();
        });
        layout()->addWidget(face);
        m_faces << face;
    }
    for (int place = 0; place < m_faces.size(); ++place) {
        QPushButton& face = *m_faces[place];
        const PeopleAtHome::Entry entry = entries.value(place);
        const bool isCurrent = entry.id == m_people.current().id;
        face.setVisible(entry.id.has_value());
        face.setChecked(isCurrent);
        face.setFlat(!isCurrent);
        face.setIconSize({scaled(24), scaled(24)});
        face.setIcon(pictureOf(entry.face, scaled(24), devicePixelRatio()));
        face.setFixedWidth(scaled(36));
        face.setAccessibleName(entry.name);
        face.setToolTip(
            plainToolTip(isCurrent ? tr("Playing now: %1").arg(entry.name) : tr("Switch to %1").arg(entry.name)));
    }
}

void PeopleBar::changeEvent(QEvent* event) {
    QWidget::changeEvent(event);
    if (event->type() == QEvent::LanguageChange)
        showPeople();
}

} // namespace madang
