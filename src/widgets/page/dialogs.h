#pragma once

#include <QDialog>

#include <functional>

class QDialogButtonBox;

namespace madang {

/// These dialogs are modal to the window but return at once, so no second event loop runs inside a slot.
/// Each calls its function only if the user goes ahead.

/// A button of a question.
struct Answer {
    QString label;
    std::function<void()> act;
    bool destructive = false;
};

/// A question with the given answers and Cancel. Enter chooses the first answer that is not destructive, or Cancel.
void askQuestion(QWidget* parent, const QString& question, const QString& detail, const QList<Answer>& answers);

/// Gives the OK button the name of what it does.
void nameAction(QDialogButtonBox* buttons, const QString& action);

/// Scales a window from the size of its form to the present text size, as far as the screen allows.
/// One with nothing in it that stretches becomes as high as its content.
void growWithFont(QWidget& window);

/// Opens a dialog that deletes itself when it is closed.
void openDialog(QDialog* dialog, const std::function<void()>& accepted = {});

} // namespace madang
