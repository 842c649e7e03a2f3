#pragma once

#include "core/documents/file_link.h"
#include "games/bingo/model/lists/word_list.h"

#include <QDialog>

namespace Ui {
class WordListDialog;
}

namespace madang::bingo {

/// Takes a word list that is typed, pasted, opened or one of Madang's own, and shows how it is read.
class WordListDialog : public QDialog {
    Q_OBJECT

public:
    /// A card needs `needed` entries.
    WordListDialog(const QList<Entry>& start, int needed, QWidget* parent);
    ~WordListDialog() override;

    const WordList& list() const { return m_list; }

private:
    void readText();
    void showList(const WordList& read);
    void openFile(const QString& path);
    void takeFile(const FileContent& file, const std::optional<Encoding>& encoding);

    std::unique_ptr<Ui::WordListDialog> m_ui;
    int m_needed;
    WordList m_list;
    Job m_reading;
};

} // namespace madang::bingo
