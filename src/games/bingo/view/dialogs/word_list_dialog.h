#pragma once

#include "core/documents/file_link.h"
#include "core/job.h"
#include "games/bingo/model/lists/kept_list.h"
#include "games/bingo/view/dialogs/list_preview.h"

#include <QDialog>

#include <memory>

namespace Ui {
class WordListDialog;
}

namespace madang::bingo {

/// Takes a word list that is typed, pasted, opened or one of Madang's own, and shows how it is read.
class WordListDialog : public QDialog {
    Q_OBJECT

public:
    /// It opens on `start`, or with none on the kept list, and keeps what is typed there. A card needs `needed`
    /// entries.
    WordListDialog(const QList<Entry>& start, int needed, KeptList& kept, QWidget* parent);
    ~WordListDialog() override;

    const QList<Entry>& entries() const;
    const QString& title() const { return m_preview.list().title; }

private:
    void setUpSources();
    void fillWith(const ListSource& source);
    void followTyping();
    void take(const ListSource& source);
    bool isOwnWork(const ListSource& source) const;
    void offerSetAside();
    void showList(const WordList& list);
    void showVerdict(const WordList& list);
    void openFile(const QString& path);
    void takeFile(const FileContent& file, const std::optional<Encoding>& encoding);

    std::unique_ptr<Ui::WordListDialog> m_ui;
    QList<Entry> m_start;
    int m_needed;
    KeptList& m_kept;
    std::optional<ListSource> m_startSource; ///< those words written out, unless the kept list is their source
    QStringList m_readyTexts;
    ListSource m_source;   ///< what is in the box
    ListSource m_setAside; ///< the person's own list that something else has pushed out of the box
    ListPreview m_preview;
    Job m_reading;
};

} // namespace madang::bingo
