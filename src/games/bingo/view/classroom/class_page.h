#pragma once

#include "games/bingo/model/lists/kept_list.h"
#include "games/bingo/words/class_session.h"
#include "widgets/documents/document_files.h"
#include "widgets/page/undo_actions.h"

namespace Ui {
class ClassPage;
}

namespace madang::bingo {

/// The caller's page for a class: the calls, a check of any card, and the set's saving and printing.
class ClassPage : public Page {
    Q_OBJECT

public:
    /// Its files and errands are those of the tab. `classAction` leads back to the table.
    ClassPage(Classroom& classroom, KeptList& keptList, Room& room, const Chance& chance, QAction* classAction,
              Page& tab);
    ~ClassPage() override;

    Model& model() const override { return m_classroom; }
    Session* session() const override { return m_session; }
    std::optional<DocumentTitle> document() const override;
    bool isShow() const override { return true; }
    void openFile(const FileContent& file) override { m_files.open(file); }

    void save() { m_files.save(); }

    /// Asks for the set's words and cards, and then starts on it.
    void editSet();

protected:
    void changeEvent(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void layOut();
    void setUpActions(QAction* classAction);
    void askToPrint();
    void callNext();
    void showRound();
    void showCaller();
    void showClaim(int number);

    std::unique_ptr<Ui::ClassPage> m_ui;
    Stage* m_stage;
    QWidget* m_content;
    Classroom& m_classroom;
    KeptList& m_keptList;
    ClassSession* m_session;
    Chance m_chance;
    Page& m_tab;
    DocumentFiles m_files;
    UndoActions m_history;
};

} // namespace madang::bingo
