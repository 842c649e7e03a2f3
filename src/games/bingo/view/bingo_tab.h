#pragma once

#include "games/bingo/model/bingo_game.h"
#include "widgets/page/page_entry.h"

namespace madang::bingo {

class BingoPage;
class ClassPage;

/// The Bingo tab: the table, or in its place a class, whose page is built when it is first asked for.
class BingoTab : public Page {
    Q_OBJECT

public:
    explicit BingoTab(PageHost& host, QWidget* parent = nullptr);
    ~BingoTab() override;

    Model& model() const override { return *m_game; }
    std::optional<DocumentTitle> document() const override;
    void openFile(const FileContent& file) override;

protected:
    void leaveSubpage() override { m_game->classroom().setInSession(false); }
    void changeEvent(QEvent* event) override;

private:
    void buildClassPage();
    void toggleClass();
    void followClass();

    Room& m_room;
    Chance m_chance;
    std::unique_ptr<BingoGame> m_game;
    QAction* m_classAction;
    QAction* m_saveAction; ///< for the class's set, while the table is in front
    // These go before the game that they show.
    std::unique_ptr<BingoPage> m_tablePage;
    std::unique_ptr<ClassPage> m_classPage;
};

} // namespace madang::bingo
