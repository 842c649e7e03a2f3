#pragma once

#include "core/documents/document.h"
#include "games/bridge/model/formats/board_file.h"
#include "games/bridge/model/set/board_set.h"

namespace madang::bridge {

/// Where boards go that were dealt, pasted or read.
enum class Into { NewSet, ThisSet };

/// A set of boards as a person's file: its edits, their history, and the board that is being looked at.
class SetDocument : public Document {
    Q_OBJECT

public:
    explicit SetDocument(QObject* parent = nullptr);

    const BoardSet& set() const { return m_sets.current(); }
    /// Empty before the first deal.
    const QList<Board>& boards() const { return set().boards; }
    int boardCount() const { return static_cast<int>(boards().size()); }
    int currentIndex() const { return set().index; }
    const Board* board() const { return boards().isEmpty() ? nullptr : &boards()[currentIndex()]; }

    /// Each board's origin is its place among these.
    void take(const QList<Board>& more, const QList<Origin>& origins, Into into, const FileLink& from = {});
    /// Takes boards that were read. With no file they count as pasted.
    void load(const BoardFile& file, Into into, const FileLink& from = {});
    /// Changes each board from `first` to `last` in one step of undo. It emits recordDropped() if need be.
    void editBoards(int first, int last, const std::function<void(Board&, int index)>& change);
    void editBoard(const std::function<void(Board&)>& change);
    /// The same for a change that is meant for the record, so that only a dropped play is worth a word.
    void rewriteBoard(const std::function<void(Board&)>& change);
    /// Puts in a board that was dealt again to the same conditions, and turns to it.
    void replaceBoard(int index, const Board& again);
    void removeBoard();
    void moveBoard(int from, int to);
    void select(int index);
    /// This is no edit, so it leaves the history and the file's state alone.
    void setAnalysis(int index, const Analysis& analysis);

    Reader reader() override;
    Draft draft(const QString& suffix) override;
    qint64 largestFile() const override { return largestBoardFile; }
    const FileLink& link() const override { return set().link; }
    void setLink(const FileLink& now) override;
    /// Boards that were only dealt or pasted are not, unless they are waiting to be saved or printed.
    bool isEdited() const override { return !boards().isEmpty() && (set().edited || m_isAwaited); }
    void setAwaited(bool awaited) { m_isAwaited = awaited; }
    /// Whether no file holds these very boards.
    bool isUnsaved() const { return !boards().isEmpty() && (link().path.isEmpty() || set().edited || link().outdated); }
    /// Whether redo would bring back edits to this set that were never saved.
    bool hasUndoneWork() const;

    Step undoStep() const override;
    Step redoStep() const override;
    Snapshot snapshot() const override;
    Restoration prepareRestore(const QJsonObject& save) override;

public slots:
    void undo() override;
    void redo() override;

signals:
    /// Boards are about to be taken in.
    void boardsArriving();
    /// The boards are not the ones that they were, so work on those is of no use. It comes before the signal that says
    /// why.
    void boardsReplaced();
    /// The set would have more boards than a file can hold.
    void overfilled();
    void pageTurned();
    void edited();
    /// An edit made an auction or a play untrue.
    void recordDropped();
    /// The boards that were just loaded came with these boards, or parts of boards, which were left out.
    void boardsSkipped(const QList<madang::bridge::Skipped>& skipped, const QList<madang::bridge::Omission>& omissions);

private:
    /// One step of undo, unless it changes nothing.
    void edit(const std::function<void(BoardSet&)>& change);
    void push(BoardSet next);
    /// The signal says what kind of change it was.
    void announce(void (SetDocument::*signal)());
    void announceStep(Step step);

    History<BoardSet> m_sets;
    int m_lastRevision = 0;
    int m_analysesUnwritten = 0;
    bool m_isAwaited = false;
};

} // namespace madang::bridge
