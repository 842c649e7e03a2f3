#pragma once

#include "games/bingo/model/lists/word_list.h"

#include <QWidget>

#include <memory>

namespace Ui {
class ReadingForm;
}

namespace madang::bingo {

/// Shows how a word list is being read, and lets a person change each part of that.
class ReadingForm : public QWidget {
    Q_OBJECT

public:
    explicit ReadingForm(QWidget* parent = nullptr);
    ~ReadingForm() override;

    /// The list is what came of these choices.
    void showReading(const WordList& list, const ListChoices& choices);

    /// The notice, with the control that would have it otherwise.
    static QString explain(const ListNotice& notice);

signals:
    void chosen(const madang::bingo::ListChoices& choices);

private:
    std::unique_ptr<Ui::ReadingForm> m_ui;
    ListChoices m_choices;
    int m_wordColumn = 0;
};

} // namespace madang::bingo
