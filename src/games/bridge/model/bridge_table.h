#pragma once

#include "core/documents/document.h"
#include "core/job.h"
#include "games/bridge/model/analysis/analyst.h"
#include "games/bridge/model/board_set.h"
#include "games/bridge/model/dealing/conditions.h"
#include "games/bridge/model/formats/board_file.h"

#include <QLocale>

namespace madang::bridge {

constexpr int mostBoardsToDeal = 1000;

/// What the Deal button deals.
struct DealRequest {
    int boards = 1;
    QString event = {};
    std::optional<std::uint64_t> seed = {};
    Conditions conditions{};
};

/// How boards are shown and printed.
struct Options {
    bool analyses = false;
    bool hidesHands = false;
    bool writesLetters = false;
    bool letterPaper = QLocale::system().measurementSystem() == QLocale::ImperialUSSystem;
};

/// The set of boards on the table, the board that is being looked at, and their analysis.
class BridgeTable : public Document {
    Q_OBJECT

public:
    explicit BridgeTable(QObject* parent = nullptr);

    /// Empty before the first deal.
    const QList<Board>& boards() const { return m_sets.current().boards; }
    int currentIndex() const { return m_sets.current().index; }
    const Board* board() const { return boards().isEmpty() ? nullptr : &boards()[currentIndex()]; }

    const DealRequest& request() const { return m_request; }
    const Options& options() const { return m_options; }
    void setOption(bool Options::*option, bool on);

    bool isDealing() const { return m_dealing.isRunning(); }
    bool canAnalyse() const { return m_analyst.isAvailable(); }
    bool isAnalysing() const { return m_analyst.isBusy(); }

    /// The boards that have been analysed or given up on.
    int analysedCount() const;
    std::optional<Analyst::Failure> failureOfBoard() const;

    Reader reader() override;
    Draft draft(const QString& suffix) override;
    qint64 largestFile() const override { return largestBoardFile; }
    const FileLink& link() const override { return m_sets.current().link; }
    void setLink(const FileLink& now) override;

    /// Boards cannot be changed, so only those that have no file are unsaved.
    bool isEdited() const override { return !boards().isEmpty() && link().path.isEmpty(); }

    Migrations migrations() const override { return {migrateToSets}; }
    Step undoStep() const override { return m_sets.hasEarlier() ? Step::NewGame : Step::Nothing; }
    Step redoStep() const override { return m_sets.hasLater() ? Step::NewGame : Step::Nothing; }
    Snapshot snapshot() const override;
    Restoration prepareRestore(const QJsonObject& save) override;

public slots:
    void undo() override;
    void redo() override;

    /// Works off the UI thread, and ends with dealt() or refused().
    void deal(const madang::bridge::DealRequest& wanted);
    void cancelDealing() { m_dealing.cancel(); }

    /// Puts other boards on the table. It can be undone.
    void load(const madang::bridge::BoardFile& file, const madang::FileLink& from = {});
    void select(int index);

signals:
    void dealt();
    void pageTurned();

    /// The boards that were just put on the table came with these, which could not be read.
    void boardsSkipped(const QList<madang::bridge::Skipped>& skipped);
    void refused(const madang::bridge::Clash& clash);

    /// An option, or the analysis, has moved on.
    void progressed();

private:
    void showOtherSet();
    void analyseNext();

    History<BoardSet> m_sets;
    int m_lastSerial = 0;
    DealRequest m_request;
    Options m_options;
    Job m_dealing;
    Analyst m_analyst;
    int m_analysedIndex = 0; ///< of the board that the analyst has
    QMap<int, Analyst::Failure> m_failures;
};

} // namespace madang::bridge
