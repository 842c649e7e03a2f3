#include "games/race/view/wheel_chooser.h"

#include <QEvent>
#include <QGridLayout>
#include <QPushButton>

namespace madang::race {

WheelChooser::WheelChooser(QWidget* parent) : QWidget(parent), m_outcome(new StatusLabel(this)) {
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins({});
    grid->setSpacing(4);
    grid->setColumnStretch(0, 1);
    for (int row = 0; row < mostRacers - 1; ++row) {
        m_names.append(new PlainLabel(this));
        m_names.last()->setWordWrap(false);
        grid->addWidget(m_names.last(), row, 0);
        for (const int column : {1, 2}) {
            auto* button = new QPushButton(this);
            button->setObjectName("choice" + QString::number(m_buttons.size()));
            button->installEventFilter(this);
            connect(button, &QPushButton::clicked, this,
                    [this, index = m_buttons.size()] { emit chosen(m_choices.value(index)); });
            grid->addWidget(button, row, column);
            m_buttons.append(button);
        }
    }
    grid->addWidget(m_outcome, mostRacers - 1, 0, 1, 3);
    m_outcome->setObjectName("wheelOutcome");
}

void WheelChooser::offer(const SeatedPlayers& seated, const Position& position, HouseRules rules) {
    m_seated = seated;
    m_rules = rules;
    m_choices = choicesAt(position);
    const bool isNew = m_position != position;
    m_position = position;
    setVisible(!m_choices.isEmpty());
    for (qsizetype index = 0; index < m_buttons.size(); ++index) {
        const bool offered = index < m_choices.size();
        const bool swaps = index % 2 == 0;
        m_names[index / 2]->setVisible(offered);
        m_names[index / 2]->setText(offered ? seated.name(m_choices[index].value) : QString());
        const QString whom = offered ? seated.object(m_choices[index].value) : QString();
        m_buttons[index]->setVisible(offered);
        m_buttons[index]->setText(swaps ? tr("Swap") : tr("Bomb"));
        m_buttons[index]->setAccessibleName((swaps ? tr("Swap places with %1") : tr("Bomb %1")).arg(whom));
    }
    pointAt(isNew ? 0 : m_pointed);
}

void WheelChooser::pointAt(qsizetype index) {
    if (m_choices.isEmpty()) {
        m_outcome->clear();
        return emit previewChanged({});
    }
    m_pointed = std::clamp<qsizetype>(index, 0, m_choices.size() - 1);
    for (QPushButton* button : std::as_const(m_buttons))
        button->setDefault(button == m_buttons[m_pointed]);

    const Position after = *moved(m_position, m_choices[m_pointed], m_rules);
    QStringList lines;
    for (int seat = 0; seat < after.seats; ++seat) {
        // Always these two, so that the box keeps its height under the mouse.
        if (seat == m_position.chooser || seat == m_choices[m_pointed].value ||
            after.squares[seat] != m_position.squares[seat])
            lines << QString("%1: %2 → %3")
                         .arg(m_seated.name(seat), QString::number(m_position.squares[seat]),
                              QString::number(after.squares[seat]));
    }
    m_outcome->setStatus(Tone::Info, lines.join('\n'));
    emit previewChanged(after);
}

bool WheelChooser::handleKey(int key) {
    if (m_choices.isEmpty())
        return false;
    if (key == Qt::Key_Left || key == Qt::Key_Right)
        pointAt(m_pointed / 2 * 2 + (key == Qt::Key_Right ? 1 : 0));
    else if (key == Qt::Key_Up || key == Qt::Key_Down)
        pointAt((m_pointed + (key == Qt::Key_Down ? 2 : m_choices.size() - 2)) % m_choices.size());
    else if (key == Qt::Key_Return || key == Qt::Key_Enter)
        emit chosen(m_choices.at(m_pointed));
    else
        return false;
    return true;
}

bool WheelChooser::eventFilter(QObject* button, QEvent* event) {
    if (event->type() == QEvent::Enter || event->type() == QEvent::FocusIn)
        pointAt(m_buttons.indexOf(button));
    return false;
}

} // namespace madang::race
