#include "widgets/page/undo_actions.h"

namespace madang {

UndoActions::UndoActions(QObject* owner) : m_undo(new QAction(owner)), m_redo(new QAction(owner)) {
    m_undo->setObjectName("undoAction");
    m_redo->setObjectName("redoAction");
    m_undo->setShortcuts(QKeySequence::Undo);
    QList<QKeySequence> redoKeys = QKeySequence::keyBindings(QKeySequence::Redo);
    if (const QKeySequence widelyKnown(Qt::CTRL | Qt::Key_Y); !redoKeys.contains(widelyKnown))
        redoKeys.append(widelyKnown);
    m_redo->setShortcuts(redoKeys);
}

void UndoActions::follow(const Model& model) {
    const Model::Step back = model.undoStep();
    const Model::Step ahead = model.redoStep();
    m_undo->setEnabled(back != Model::Step::Nothing);
    m_redo->setEnabled(ahead != Model::Step::Nothing);
    m_undo->setText(back == Model::Step::NewGame ? tr("&Undo new game")
                    : m_steps == Steps::Moves    ? tr("&Undo", "a move")
                                                 : tr("&Undo", "an edit"));
    m_redo->setText(ahead == Model::Step::NewGame ? tr("&Redo new game") : tr("&Redo"));
    // A held key stops at the edge of a game.
    m_undo->setAutoRepeat(back == Model::Step::Move);
    m_redo->setAutoRepeat(ahead == Model::Step::Move);
}

} // namespace madang
