#pragma once

#include "core/model.h"

#include <QAction>
#include <QCoreApplication>

namespace madang {

/// Undo and Redo with their keys, which say what they would take back.
class UndoActions {
    Q_DECLARE_TR_FUNCTIONS(UndoActions)

public:
    /// "Undo" is another word in Korean for a move than for an edit.
    enum class Steps { Moves, Edits };

    explicit UndoActions(QObject* owner);

    QAction* undo() const { return m_undo; }
    QAction* redo() const { return m_redo; }

    void setSteps(Steps steps) { m_steps = steps; }
    void follow(const Model& model);

private:
    QAction* m_undo;
    QAction* m_redo;
    Steps m_steps = Steps::Moves;
};

} // namespace madang
