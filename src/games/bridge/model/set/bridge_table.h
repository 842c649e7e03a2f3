#pragma once

#include "core/documents/document.h"
#include "core/job.h"
#include "games/bridge/model/analysis/analyst.h"
#include "games/bridge/model/formats/board_file.h"
#include "games/bridge/model/play/play_game.h"
#include "games/bridge/model/set/board_set.h"
#include "games/bridge/model/set/preferences.h"

namespace madang::bridge {

/// The set of boards on the table, the board that is being looked at, their history and their analysis.
class BridgeTable : public Document {
    Q_OBJECT

public:
    enum class Into { NewSet, ThisSet };

    /// How far a search for deals has come.
    struct Search {
        int found = 0;
        int wanted = 0;
        int seconds = 0;
    };

    explicit BridgeTable(const Chance& chance = Chance(Chance::freshSeed()), QObject* parent = nullptr);

    /// It is saved with the set, and never changes it.
    PlayGame& play() { return m_play; }
    const PlayGame& play() const { return m_play; }

    const BoardSet& set() const { return m_sets.current(); }
    /// Empty before the first deal.
    const QList<Board>& boards() const { return set().boards; }
    int currentIndex() const { return set().index; }
    const Board* board() const { return boards().isEmpty() ? nullptr : &boards()[currentIndex()]; }

    /// The last one. A seed is used once, so this has none.
    DealRequest request() const;
    std::optional<std::uint64_t> lastSeed() const { return m_preferences.request.seed; }
    const QList<Recipe>& recipes() const { return m_preferences.recipes; }
    void setRecipes(const QList<Recipe>& own);
    const Options& options() const { return m_preferences.options; }
    void setOptions(const Options& chosen);
    void setOption(bool Options::*option, bool on);

    /// Works off the UI thread, and ends with dealt() or refused().
    void deal(const DealRequest& wanted, Into into = Into::NewSet);
    /// Gives the current board other cards, to the conditions that it was dealt to.
    void redeal();
    void cancelDealing() { m_dealing.cancel(); }
    std::optional<Search> search() const { return m_dealing.isRunning() ? std::optional(m_search) : std::nullopt; }

    /// Puts other boards on the table. With no file they count as pasted.
    void load(const BoardFile& file, Into into, const FileLink& from = {});
    /// One step of undo, unless it changes nothing.
    void edit(const std::function<void(BoardSet&)>& change);
    /// The same for each board from `first` to `last`. It emits recordDropped() if need be.
    void editBoards(int first, int last, const std::function<void(Board&, int index)>& change);
    void editBoard(const std::function<void(Board&)>& change);
    void removeBoard();
    void moveBoard(int from, int to);
    void select(int index);

    bool canAnalyse() const { return m_analyst.isAvailable(); }
    bool isAnalysing() const { return m_analyst.isBusy(); }
    /// The boards that have been analysed or given up on.
    int analysedCount() const;
    std::optional<Analyst::Failure> failureOfBoard() const;

    Reader reader() override;
    Draft draft(const QString& suffix) override;
    qint64 largestFile() const override { return largestBoardFile; }
    const FileLink& link() const override { return set().link; }
    void setLink(const FileLink& now) override;
    bool isEdited() const override { return !boards().isEmpty() && (link().path.isEmpty() || set().edited); }

    Migrations migrations() const override;
    Step undoStep() const override;
    Step redoStep() const override;
    Snapshot snapshot() const override;
    Restoration prepareRestore(const QJsonObject& save) override;

public slots:
    void undo() override;
    void redo() override;

signals:
    void dealt(int count, const madang::bridge::Brief& brief);
    void refused(const madang::bridge::Clash& clash);
    /// The set would have more boards than a file can hold.
    void overfilled();
    void pageTurned();
    void edited();
    /// An edit made an auction, a play or a note untrue.
    void recordDropped();
    /// The boards that were just put on the table came with these, which could not be read.
    void boardsSkipped(const QList<madang::bridge::Skipped>& skipped);
    /// An option, the search or the analysis has moved on.
    void progressed();

private:
    void searchFor(const DealRequest& wanted, int firstNumber, const std::function<void(const QList<Board>&)>& take);
    void take(const QList<Board>& boards, const Origin& origin, Into into, const FileLink& from = {});
    void push(BoardSet next);
    /// The signal says what kind of change it was.
    template <class Signal>
    void showOtherSet(Signal signal);
    void analyseNext();

    History<BoardSet> m_sets;
    int m_lastRevision = 0;
    Preferences m_preferences;
    Job m_dealing;
    Search m_search;
    Analyst m_analyst;
    int m_analysedIndex = 0; ///< of the board that the analyst has
    QMap<int, Analyst::Failure> m_failures;
    PlayGame m_play;
};

} // namespace madang::bridge
