#include "games/race/view/wheel_chooser.h"

#include "games/race/words/race_words.h"
#include "widgets/board/painting.h"
#include "widgets/style/scale.h"
#include "widgets/table/characters.h"

#include <QEvent>
#include <QGridLayout>
#include <QPushButton>

namespace madang::race {

WheelChooser::WheelChooser(QWidget* parent) : Well(parent) {
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins({});
    grid->setColumnStretch(1, 1);
    for (int row = 0; row < 2 * (mostRacers - 1); ++row) {
        if (row % 2 == 0) {
            m_faces.append(new Picture(this));
            grid->addWidget(m_faces.last(), row, 0, 2, 1);
        }
        auto* button = new QPushButton(this);
        button->setObjectName("choice" + QString::number(row));
        button->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        button->installEventFilter(this);
        connect(button, &QPushButton::clicked, this, [this, row] { emit chosen(m_choices.value(row)); });
        grid->addWidget(button, row, 1);
        m_buttons.append(button);
    }
    followScale(this, [this, grid] {
        for (QPushButton* button : std::as_const(m_buttons))
            button->setFixedHeight(scaled(52));
        grid->setColumnMinimumWidth(0, scaled(30));
        grid->setSpacing(scaled(4));
    });
}

void WheelChooser::offer(const SeatedPlayers& seated, const Position& position, HouseRules rules) {
    m_rules = rules;
    m_choices = choicesAt(position);
    const bool isNew = m_position != position;
    m_position = position;
    setVisible(!m_choices.isEmpty());
    for (qsizetype index = 0; index < m_buttons.size(); ++index) {
        const bool offered = index < m_choices.size();
        m_faces[index / 2]->setVisible(offered);
        m_buttons[index]->setVisible(offered);
        m_buttons[index]->setText(offered ? describeChoice(seated, position, m_choices[index], rules).replace('&', "&&")
                                          : QString());
        if (offered) {
            m_faces[index / 2]->setPaint(
                [seated, seat = m_choices[index].value](QPainter& painter, const QRectF& rect) {
                    paintToken(painter, rect.center(), std::min(rect.width(), rect.height()) * 0.44, seated, seat);
                });
        }
    }
    if (isNew)
        pickAt({});
}

void WheelChooser::pickAt(std::optional<qsizetype> index) {
    m_picked = index;
    for (qsizetype button = 0; button < m_buttons.size(); ++button)
        m_buttons[button]->setDefault(button == index);
    preview(index);
}

void WheelChooser::preview(std::optional<qsizetype> index) {
    emit previewChanged(index && *index < m_choices.size() ? moved(m_position, m_choices[*index], m_rules)
                                                           : std::nullopt);
}

bool WheelChooser::handleKey(int key) {
    if (m_choices.isEmpty())
        return false;
    if (key == Qt::Key_Left || key == Qt::Key_Right)
        pickAt(m_picked.value_or(0) / 2 * 2 + (key == Qt::Key_Right ? 1 : 0));
    else if (key == Qt::Key_Up || key == Qt::Key_Down)
        pickAt(m_picked ? (*m_picked + (key == Qt::Key_Down ? 1 : m_choices.size() - 1)) % m_choices.size() : 0);
    else if (key != Qt::Key_Return && key != Qt::Key_Enter)
        return false;
    else if (m_picked)
        emit chosen(m_choices.at(*m_picked));
    return true;
}

bool WheelChooser::eventFilter(QObject* button, QEvent* event) {
    if (event->type() == QEvent::Enter || event->type() == QEvent::FocusIn)
        preview(m_buttons.indexOf(button));
    else if (event->type() == QEvent::Leave)
        preview(m_picked);
    return false;
}

} // namespace madang::race
