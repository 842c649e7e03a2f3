#pragma once

#include "games/bridge/model/bridge_table.h"
#include "games/bridge/model/cards/board_words.h"
#include "games/bridge/model/formats/board_file.h"
#include "widgets/page/notice_bar.h"

namespace madang::bridge {

/// Opening, saving and printing a set. The work is done off the UI thread, one task at a time.
class SetFiles : public QObject {
    Q_OBJECT

public:
    /// Dialogs open over `page`.
    SetFiles(BridgeTable& table, QString defaultFolder, QWidget* page);

    void open(const QString& path);
    void paste();
    void saveAs();
    void saveAsPdf();
    void print();

    bool isBusy() const { return m_job.isRunning(); }
    void cancel();

    /// Of the task in hand. Both are 0 for one that has no pages.
    int pagesDone() const { return m_pagesDone; }
    int pageCount() const { return m_pageCount; }

signals:
    void noticed(const madang::Notice& notice);
    void fileUsed(const QString& path);
    void progressed();

private:
    template <class Work, class Done>
    void start(int pages, Work work, Done done);
    static std::function<bool(int)> pageReporter(SetFiles* files, const Job::Context& job);
    void take(const BoardsRead& read, const QString& path);
    void confirmAndWrite(const QString& path);
    void write(const QString& path);
    void reportSaved(const QString& path, const std::optional<FileError>& error);
    QString suggestedPath(const QString& suffix) const;

    BridgeTable& m_table;
    QString m_defaultFolder;
    QWidget* m_page;
    Job m_job;
    int m_pagesDone = 0;
    int m_pageCount = 0;
};

inline Notation notationOf(const Options& options) {
    return options.writesLetters ? Notation::Letters : Notation::Symbols;
}

} // namespace madang::bridge
