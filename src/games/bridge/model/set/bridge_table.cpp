#include "games/bridge/model/set/bridge_table.h"

#include "games/bridge/model/dealing/briefs/brief_dealer.h"
#include "games/bridge/model/formats/save_losses.h"
#include "games/bridge/model/set/board_edits.h"

#include <QDate>
#include <QElapsedTimer>
#include <QFileInfo>

namespace madang::bridge {
namespace {

constexpr qsizetype mostUndoSteps = 50;
constexpr qsizetype fewestUndoSteps = 2;
constexpr qsizetype boardsInHistory = 200'000;
constexpr int msBetweenReports = 200;

using Report = std::function<void(const BridgeTable::Search&)>;

Result<QList<Board>, Clash> dealBoards(const DealRequest& request, int firstNumber, const Cancelled& cancelled,
                                       const Report& report) {
    const auto dealer = BriefDealer::of(request.brief, cancelled);
    if (!dealer)
        return dealer.error();
    Shuffler shuffler(request.seed);
    QList<Board> boards;
    QElapsedTimer clock;
    clock.start();
    qint64 nextReport = msBetweenReports;
    const Cancelled giveUp = [&] {
        if (clock.elapsed() >= nextReport) {
            nextReport = clock.elapsed() + msBetweenReports;
            report({static_cast<int>(boards.size()), request.boards, static_cast<int>(clock.elapsed() / 1000)});
        }
        return cancelled();
    };
    while (boards.size() < request.boards && !giveUp()) {
        if (const std::optional<Board> board =
                dealer->deal(firstNumber + static_cast<int>(boards.size()), shuffler, giveUp))
            boards.append(*board);
    }
    return boards;
}

} // namespace

BridgeTable::BridgeTable(const Chance& chance, QObject* parent) : Document(parent), m_sets(BoardSet()), m_play(chance) {
    connect(&m_play, &Model::changed, this, &Model::changed);
    connect(&m_play, &Model::finished, this, &Model::finished);
    connect(&m_play, &Model::saveWanted, this, &BridgeTable::afterSaving);
    connect(&m_play, &PlayGame::openChanged, this, &BridgeTable::analyseNext);
    connect(&m_analyst, &Analyst::solved, this, [this](const Analysis& analysis) {
        m_sets.current().boards[m_analysedIndex].analysis = analysis;
        emit changed();
        analyseNext();
    });
    connect(&m_analyst, &Analyst::failed, this, [this](Analyst::Failure failure) {
        m_failures[m_analysedIndex] = failure;
        analyseNext();
    });
}

template <class Signal>
void BridgeTable::showOtherSet(Signal signal) {
    m_dealing.cancel();
    m_analyst.stop();
    m_failures.clear();
    (this->*signal)();
    emit changed();
    analyseNext();
}

DealRequest BridgeTable::request() const {
    DealRequest last = m_preferences.request;
    last.seed.reset();
    return last;
}

void BridgeTable::setRecipes(const QList<Recipe>& own) {
    m_preferences.recipes = own;
    emit changed();
}

void BridgeTable::setOptions(const Options& chosen) {
    if (chosen.analyses != options().analyses)
        m_failures.clear(); // switching it on again is the way to retry
    m_preferences.options = chosen;
    emit changed();
    analyseNext();
}

void BridgeTable::setOption(bool Options::*option, bool on) {
    Options chosen = options();
    chosen.*option = on;
    setOptions(chosen);
}

void BridgeTable::searchFor(const DealRequest& wanted, int firstNumber,
                            const std::function<void(const QList<Board>&)>& take) {
    m_search = {0, wanted.boards};
    const Report show = [this](const Search& now) {
        m_search = now;
        emit progressed();
    };
    m_dealing.start(
        [wanted, firstNumber, show](const Job::Context& job) {
            return dealBoards(wanted, firstNumber, job.cancelled,
                              [&](const Search& now) { job.post([show, now] { show(now); }); });
        },
        [this, take, brief = wanted.brief](const Result<QList<Board>, Clash>& found) {
            if (!found)
                return emit refused(found.error());
            take(*found);
            emit dealt(static_cast<int>(found->size()), brief);
        });
    emit progressed();
}

void BridgeTable::deal(const DealRequest& wanted, Into into) {
    const std::optional<std::uint64_t> seed = wanted.seed ? wanted.seed : lastSeed();
    m_preferences.request = wanted;
    m_preferences.request.seed = seed;
    emit changed();
    const bool adds = into == Into::ThisSet && board();
    const Occasion occasion =
        adds ? boards().last().occasion : Occasion{wanted.event, {}, QDate::currentDate().toString("yyyy.MM.dd")};
    searchFor(wanted, adds ? set().nextNumber() : 1, [this, wanted, into, occasion](QList<Board> found) {
        for (Board& each : found)
            each.occasion = occasion;
        take(found, {Origin::Kind::Dealt, {}, wanted.brief, wanted.seed}, into);
    });
}

void BridgeTable::redeal() {
    const Brief brief = set().origins[board()->origin].brief;
    searchFor({.brief = brief}, 1, [this, brief, index = currentIndex()](const QList<Board>& found) {
        const bool hadRecord = boards()[index].record != BoardRecord();
        edit([&](BoardSet& edited) {
            Board& again = edited.boards[index];
            replaceDeal(again, turned(found.first().deal, again.turns));
            again.origin = edited.placeOf({Origin::Kind::Dealt, {}, brief});
            edited.index = index;
        });
        if (hadRecord)
            emit recordDropped();
    });
}

void BridgeTable::load(const BoardFile& file, Into into, const FileLink& from) {
    const Origin::Kind kind = from.digest.isEmpty() ? Origin::Kind::Pasted : Origin::Kind::File;
    take(file.boards, {kind, QFileInfo(from.path).fileName()}, into, from);
    if (!file.skipped.isEmpty())
        emit boardsSkipped(file.skipped);
}

void BridgeTable::take(const QList<Board>& more, const Origin& origin, Into into, const FileLink& from) {
    m_play.close();
    if (into == Into::ThisSet && boards().size() + more.size() > mostBoardsInFile)
        return emit overfilled();
    if (into == Into::ThisSet && board())
        return edit([&](BoardSet& edited) { append(edited, more, origin); });

    // Another version of the file keeps the place in it. The set that it replaces has no file from now on.
    const bool sameFile = !from.path.isEmpty() && from.path == link().path;
    const int index = sameFile ? std::min(currentIndex(), static_cast<int>(more.size()) - 1) : 0;
    for (BoardSet& other : m_sets.states()) {
        if (sameFile && other.link.path == from.path)
            other.link = {};
    }
    push({.boards = more, .origins = {origin}, .index = index, .link = into == Into::NewSet ? from : FileLink()});
    showOtherSet(&BridgeTable::switched);
}

void BridgeTable::push(BoardSet next) {
    next.revision = ++m_lastRevision;
    next.document = next.isEdit ? set().document : next.revision;
    const qsizetype steps = std::clamp(boardsInHistory / (next.boards.size() + 1), fewestUndoSteps, mostUndoSteps);
    m_sets.push(std::move(next), boards().isEmpty() && !m_sets.hasEarlier() ? 1 : steps + 1);
}

void BridgeTable::edit(const std::function<void(BoardSet&)>& change) {
    BoardSet next = set();
    change(next);
    if (next.boards == boards())
        return;
    next.isEdit = next.edited = true;
    push(std::move(next));
    showOtherSet(&BridgeTable::edited);
}

void BridgeTable::editBoards(int first, int last, const std::function<void(Board&, int)>& change) {
    bool dropped = false;
    edit([&](BoardSet& edited) {
        for (int index = first; index <= last; ++index) {
            change(edited.boards[index], index);
            dropped = dropped || losesPlay(boards()[index].record, edited.boards[index].record);
        }
    });
    if (dropped)
        emit recordDropped();
}

void BridgeTable::editBoard(const std::function<void(Board&)>& change) {
    editBoards(currentIndex(), currentIndex(), [&](Board& edited, int) { change(edited); });
}

void BridgeTable::removeBoard() {
    edit([](BoardSet& edited) {
        edited.boards.removeAt(edited.index);
        edited.index = std::max(0, std::min(edited.index, static_cast<int>(edited.boards.size()) - 1));
    });
}

void BridgeTable::moveBoard(int from, int to) {
    if (std::min(from, to) < 0 || std::max(from, to) >= boards().size())
        return;
    edit([=](BoardSet& edited) {
        edited.boards.move(from, to);
        edited.index = to;
    });
}

void BridgeTable::select(int index) {
    if (index < 0 || index >= boards().size() || index == currentIndex())
        return;
    m_sets.current().index = index;
    emit pageTurned();
    emit changed();
    analyseNext();
}

Model::Step BridgeTable::undoStep() const {
    if (!m_sets.hasEarlier())
        return Step::Nothing;
    return set().isEdit ? Step::Move : Step::NewGame;
}

Model::Step BridgeTable::redoStep() const {
    if (!m_sets.hasLater())
        return Step::Nothing;
    return m_sets.states()[m_sets.index() + 1].isEdit ? Step::Move : Step::NewGame;
}

void BridgeTable::undo() {
    const Step step = undoStep();
    m_sets.goEarlier();
    showOtherSet(step == Step::Move ? &BridgeTable::rewound : &BridgeTable::switched);
}

void BridgeTable::redo() {
    const Step step = redoStep();
    m_sets.goLater();
    showOtherSet(step == Step::Move ? &BridgeTable::rewound : &BridgeTable::switched);
}

int BridgeTable::analysedCount() const {
    return static_cast<int>(
        std::ranges::count_if(boards(), [](const Board& each) { return each.analysis.has_value(); }) +
        m_failures.size());
}

std::optional<Analyst::Failure> BridgeTable::failureOfBoard() const {
    return m_failures.contains(currentIndex()) ? std::optional(m_failures[currentIndex()]) : std::nullopt;
}

void BridgeTable::analyseNext() {
    // The card players need both cores.
    const int count = options().analyses && canAnalyse() && !m_play.isOpen() ? static_cast<int>(boards().size()) : 0;
    std::optional<int> wanted;
    for (int ahead = 0; ahead < count && !wanted; ++ahead) {
        if (const int index = (currentIndex() + ahead) % count;
            !boards()[index].analysis && !m_failures.contains(index))
            wanted = index;
    }
    // Only the board on screen is worth dropping other work for.
    if (!wanted) {
        m_analyst.stop();
    } else if (!m_analyst.isBusy() || (wanted == currentIndex() && wanted != m_analysedIndex)) {
        m_analysedIndex = *wanted;
        m_analyst.analyse(boards()[*wanted]);
    }
    emit progressed();
}

void BridgeTable::setLink(const FileLink& now) {
    for (BoardSet& other : m_sets.states()) {
        if (other.document == set().document)
            other.link = now;
    }
    emit linkChanged();
    emit changed();
}

Document::Reader BridgeTable::reader() {
    return [this](const QByteArray& bytes, const std::optional<Encoding>& encoding) -> Result<Reading, Phrase> {
        const DecodedText decoded = decodeBoardFile(bytes, encoding);
        const BoardsRead read =
            bytes.size() > largestBoardFile
                ? BoardFileError{BoardFileError::Kind::File, {FileError::Kind::TooLarge, largestBoardFile}}
                : readBoards(decoded.text);
        if (!read)
            return Phrase([error = read.error()] { return describe(error); });
        const auto open = [this, file = *read](const FileLink& from) { load(file, Into::NewSet, from); };
        const auto add = [this, file = *read](const FileLink& from) { load(file, Into::ThisSet, from); };
        return Reading{decoded.legibility, open, open, add};
    };
}

Document::Draft BridgeTable::draft(const QString& suffix) {
    const BoardFormat format = *boardFormatNames.find(suffix);
    return {[format, all = boards()] { return writeBoards(format, all); },
            [format, all = boards()](const QByteArray& old) { return lossOf(format, all, old); },
            [this, document = set().document, revision = set().revision](const FileLink& to) {
                for (BoardSet& other : m_sets.states()) {
                    if (other.document == document) {
                        other.link = to;
                        other.edited = other.revision != revision;
                    } else if (other.link.path == to.path) {
                        other.link = {};
                    }
                }
                setLink(FileLink(link()));
            }};
}

Migrations BridgeTable::migrations() const {
    return {[](QJsonObject& save) {
        migrateToSets(save);
        Preferences::migrate(save);
    }};
}

Storable::Snapshot BridgeTable::snapshot() const {
    return [sets = m_sets, preferences = m_preferences, unsaved = isUnsaved(),
            play = m_play.hasBegun() ? m_play.snapshot() : Snapshot()] {
        QJsonObject save = bridge::toJson(sets);
        preferences.addTo(save);
        save["modified"] = unsaved;
        if (play)
            save["play"] = play();
        return save;
    };
}

Storable::Restoration BridgeTable::prepareRestore(const QJsonObject& save) {
    const History<BoardSet> sets = setsFrom(save);
    const Preferences preferences = Preferences::fromJson(save);
    const Restoration restorePlay = save["play"].isObject() ? m_play.prepareRestore(save["play"].toObject()) : [] {};
    return [this, sets, preferences, restorePlay] {
        restorePlay();
        m_sets = sets;
        int document = 0;
        for (BoardSet& each : m_sets.states()) {
            each.revision = ++m_lastRevision;
            document = each.isEdit ? document : each.revision;
            each.document = document;
        }
        m_preferences = preferences;
        showOtherSet(&BridgeTable::switched);
    };
}

} // namespace madang::bridge
