#pragma once

#include "core/guests/room.h"
#include "games/bingo/model/classroom/classroom.h"
#include "widgets/board/number_entry.h"
#include "widgets/documents/document_files.h"

namespace Ui {
class ClassScreen;
}

namespace madang::bingo {

/// The caller's screen for a class: the calls, a check of any card, and the set's saving and printing.
class ClassScreen : public Stage {
    Q_OBJECT

public:
    ClassScreen(Classroom& classroom, const Room& room, const Chance& chance, GamePage& page);
    ~ClassScreen() override;

    DocumentFiles& files() { return m_files; }

    /// Asks for the set's words and cards, and then starts on it.
    void editSet();
    void askToPrint();

protected:
    void changeEvent(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void callNext();
    void newRound();
    void showRound();
    void showCheck();
    QString ownerOf(int number) const;

    std::unique_ptr<Ui::ClassScreen> m_ui;
    QWidget* m_content;
    Classroom& m_classroom;
    const Room& m_room;
    Chance m_chance;
    GamePage& m_page;
    DocumentFiles m_files;
    NumberEntry m_cardNumber;
};

} // namespace madang::bingo
