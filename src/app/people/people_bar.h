#pragma once

#include <QWidget>

class QLabel;
class QPushButton;

namespace madang {

class PeopleAtHome;

/// A face for each person, and one click on it switches to them. It is out of sight for someone who is alone.
class PeopleBar : public QWidget {
    Q_OBJECT

public:
    PeopleBar(PeopleAtHome& people, QWidget* parent);

signals:
    void usedByMouse();

protected:
    void changeEvent(QEvent* event) override;

private:
    void showPeople();

    PeopleAtHome& m_people;
    QLabel* m_name;
    QList<QPushButton*> m_faces;
};

} // namespace madang
