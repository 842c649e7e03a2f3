#pragma once

#include "games/bingo/words/class_session.h"

#include <QDialog>

#include <memory>

namespace Ui {
class PupilsDialog;
}

namespace madang::bingo {

/// For the teacher: who is here and how near each is, and after a round what to teach again.
class PupilsDialog : public QDialog {
    Q_OBJECT

public:
    PupilsDialog(const Classroom& classroom, const ClassSession& session, QWidget* parent);
    ~PupilsDialog() override;

private:
    void showPupils();

    std::unique_ptr<Ui::PupilsDialog> m_ui;
    const Classroom& m_classroom;
    const ClassSession& m_session;
};

} // namespace madang::bingo
