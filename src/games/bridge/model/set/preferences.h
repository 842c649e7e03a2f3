#pragma once

#include "core/storage/storable.h"
#include "games/bridge/model/cards/notation.h"
#include "games/bridge/model/dealing/briefs/recipes.h"

#include <QLocale>

namespace madang::bridge {

constexpr int mostBoardsToDeal = 1000;

/// What the Deal button deals.
struct DealRequest {
    int boards = 1;
    QString event = {};
    std::optional<std::uint64_t> seed = {};
    Brief brief = {};
};

enum class PaperLayout { HandRecords, Teaching, OneSeat, Quiz };

/// How boards are shown and printed.
struct Options {
    bool analyses = true;
    bool hidesHands = false;
    bool writesLetters = false;
    bool letterPaper = QLocale::system().measurementSystem() == QLocale::ImperialUSSystem;
    bool printsRed = true;
    bool printsTables = true;
    PaperLayout layout = PaperLayout::HandRecords;
    std::optional<Seat> printedSeat = Seat::South; ///< or else all four, one after another
};

inline Notation notationOf(const Options& options) {
    return options.writesLetters ? Notation::Letters : Notation::Symbols;
}

/// What the Bridge tab remembers beside its boards.
class BridgePreferences : public Storable {
    Q_OBJECT

public:
    using Storable::Storable;

    /// Version 1 had plain conditions for each seat.
    static void migrate(QJsonObject& save);

    /// The last one. A seed is used once, so this has none.
    DealRequest request() const;
    std::optional<std::uint64_t> lastSeed() const { return m_request.seed; }
    void noteRequest(const DealRequest& wanted);

    /// The person's own.
    const QList<Recipe>& recipes() const { return m_recipes; }
    void setRecipes(const QList<Recipe>& own);

    const Options& options() const { return m_options; }
    void setOptions(const Options& chosen);
    void setOption(bool Options::*option, bool on);

    Snapshot snapshot() const override;
    Restoration prepareRestore(const QJsonObject& save) override;

signals:
    /// Analysis was switched on or off. It comes before changed().
    void analysisSwitched();

private:
    DealRequest m_request; ///< the last one, with the last seed that was given
    Options m_options;
    QList<Recipe> m_recipes;
};

} // namespace madang::bridge
