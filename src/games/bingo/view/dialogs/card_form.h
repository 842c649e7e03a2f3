#pragma once

#include "games/bingo/model/lists/kept_list.h"
#include "games/bingo/model/lists/pool.h"

#include <QWidget>

namespace Ui {
class CardForm;
}

namespace madang::bingo {

/// The size of the cards, what they are filled from, and the lines that win: the same for a table and for a class.
class CardForm : public QWidget {
    Q_OBJECT

public:
    explicit CardForm(QWidget* parent = nullptr);
    ~CardForm() override;

    /// Takes two labels and their fields into its own columns.
    void addRow(const std::array<QWidget*, 4>& widgets);

    /// Call it first. A word list that is typed here goes to `kept`.
    void setCards(Grid grid, const Pool& pool, int target, KeptList& kept);
    void setFreeCentre(bool on);

    Grid grid() const;
    Pool pool() const;
    int target() const;

    /// False while there are too few words for a card, which the form then says.
    bool isComplete() const { return pool().size() >= needed(); }

signals:
    void changed();
    void titleFound(const QString& title);

private:
    int needed() const { return grid().cellCount() - (m_freeCentre ? 1 : 0); }
    void askForWords();
    void review();

    std::unique_ptr<Ui::CardForm> m_ui;
    KeptList* m_kept = nullptr;
    QList<Entry> m_words;
    bool m_freeCentre = false;
};

} // namespace madang::bingo
