#include "games/bridge/model/bridge_table.h"

#include "games/bridge/model/dealing/dealer.h"
#include "games/bridge/model/formats/board_file.h"
#include "games/bridge/model/formats/board_writer.h"

#include <QDate>

namespace madang::bridge {
namespace {

constexpr std::array<std::pair<const char*, bool Options::*>, 4> optionNames{
    {{"analyses", &Options::analyses},
     {"hidesHands", &Options::hidesHands},
     {"writesLetters", &Options::writesLetters},
     {"letterPaper", &Options::letterPaper}}};

Result<QList<Board>, Clash> dealSet(const DealRequest& request, const Cancelled& cancelled) {
    const auto dealer = dealerFor(request.conditions, cancelled);
    if (!dealer)
        return dealer.error();
    Shuffler shuffler(request.seed);
    const Occasion occasion{request.event, {}, QDate::currentDate().toString("yyyy.MM.dd")};
    QList<Board> boards;
    for (int number = 1; number <= request.boards && !cancelled(); ++number) {
        boards.append(Board::numbered(number, (*dealer)(shuffler)));
        boards.last().occasion = occasion;
    }
    return boards;
}

QJsonObject toJson(const DealRequest& request) {
    QJsonObject saved{{"boards", request.boards},
                      {"event", request.event},
                      {"seats", json::arrayOf(request.conditions, [](const Condition& each) { return toJson(each); })}};
    if (request.seed)
        saved["seed"] = QString::number(*request.seed); // JSON numbers cannot hold 64 bits
    return saved;
}

DealRequest requestFrom(const QJsonValue& value) {
    DealRequest request{json::integer(value["boards"], 1, mostBoardsToDeal), json::text(value["event"])};
    if (!value["seed"].isUndefined())
        request.seed = json::text(value["seed"]).toULongLong();
    for (const Seat seat : allSeats)
        request.conditions[seat] = conditionFrom(value["seats"][indexOf(seat)]);
    return request;
}

std::optional<Phrase> lossOf(BoardFormat format, const QList<Board>& boards, const QByteArray& old) {
    const auto isAnalysed = [](const Board& board) { return board.analysis.has_value(); };
    const auto isNamed = [](const Board& board) {
        return !board.occasion.event.isEmpty() || !board.occasion.site.isEmpty();
    };
    if (const BoardsRead file = readBoards(decodeBoardFile(old).text); !old.isEmpty()) {
        if (!file || file->holdsMore || !file->skipped.isEmpty())
            return [] {
                return BridgeTable::tr(
                    "That file holds auctions, play, comments or other things that Madang does not keep.");
            };
        if (file->holdsAnalysis && (format == BoardFormat::Lin || !std::ranges::all_of(boards, isAnalysed)))
            return [] {
                return BridgeTable::tr(
                    "That file holds tables and par, and not all of these boards have been analysed.");
            };
    }
    if (format == BoardFormat::Lin && std::ranges::any_of(boards, isNamed))
        return [] {
            return BridgeTable::tr("A LIN file has no place for the event, the site or the date. A PBN file has.");
        };
    return std::nullopt;
}

} // namespace

BridgeTable::BridgeTable(QObject* parent) : Document(parent), m_sets(BoardSet()) {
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

void BridgeTable::setOption(bool Options::*option, bool on) {
    m_options.*option = on;
    if (option == &Options::analyses)
        m_failures.clear(); // switching it on again is the way to retry
    emit changed();
    analyseNext();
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
    const int count = m_options.analyses && canAnalyse() ? static_cast<int>(boards().size()) : 0;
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

void BridgeTable::undo() {
    m_sets.goEarlier();
    showOtherSet();
}

void BridgeTable::redo() {
    m_sets.goLater();
    showOtherSet();
}

void BridgeTable::deal(const DealRequest& wanted) {
    m_request = wanted;
    emit changed();
    m_dealing.start([wanted](const Job::Context& job) { return dealSet(wanted, job.cancelled); },
                    [this](const Result<QList<Board>, Clash>& set) {
                        if (!set)
                            return emit refused(set.error());
                        load({*set, {}});
                        emit dealt();
                    });
    emit progressed();
}

void BridgeTable::load(const BoardFile& file, const FileLink& from) {
    // Another version of the file keeps the place in it. The set that it replaces has no file from now on.
    const bool sameFile = !from.path.isEmpty() && from.path == link().path;
    const int index = sameFile ? std::min(currentIndex(), static_cast<int>(file.boards.size()) - 1) : 0;
    if (sameFile)
        m_sets.current().link = {};
    ++m_lastSerial;
    m_sets.push({file.boards, index, from, m_lastSerial},
                boards().isEmpty() && !m_sets.hasEarlier() ? 1 : earlierGamesKept + 1);
    showOtherSet();
    if (!file.skipped.isEmpty())
        emit boardsSkipped(file.skipped);
}

void BridgeTable::setLink(const FileLink& now) {
    m_sets.current().link = now;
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
        const auto take = [this, file = *read](const FileLink& from) { load(file, from); };
        return Reading{decoded.legibility, take, take};
    };
}

Document::Draft BridgeTable::draft(const QString& suffix) {
    const BoardFormat format = *boardFormatNames.find(suffix);
    return {[format, all = boards()] { return writeBoards(format, all); },
            [format, all = boards()](const QByteArray& old) { return lossOf(format, all, old); },
            [this, serial = m_sets.current().serial](const FileLink& to) {
                for (BoardSet& set : m_sets.states()) {
                    if (set.serial == serial)
                        set.link = to;
                    else if (set.link.path == to.path)
                        set.link = {};
                }
                setLink(link());
            }};
}

void BridgeTable::select(int index) {
    if (index < 0 || index >= boards().size() || index == currentIndex())
        return;
    m_sets.current().index = index;
    emit pageTurned();
    emit changed();
    analyseNext();
}

void BridgeTable::showOtherSet() {
    m_dealing.cancel();
    m_analyst.stop();
    m_failures.clear();
    emit switched();
    emit changed();
    analyseNext();
}

Storable::Snapshot BridgeTable::snapshot() const {
    return [sets = m_sets, wanted = m_request, chosen = m_options, unsaved = isUnsaved()] {
        QJsonObject save = bridge::toJson(sets);
        save["order"] = toJson(wanted);
        save["modified"] = unsaved;
        for (const auto& [name, option] : optionNames)
            save[name] = chosen.*option;
        return save;
    };
}

Storable::Restoration BridgeTable::prepareRestore(const QJsonObject& save) {
    const History<BoardSet> sets = setsFrom(save);
    Options chosen;
    for (const auto& [name, option] : optionNames)
        chosen.*option = json::boolean(save[name]);
    return [this, sets, chosen, wanted = requestFrom(save["order"])] {
        m_sets = sets;
        for (BoardSet& set : m_sets.states())
            set.serial = ++m_lastSerial;
        m_request = wanted;
        m_options = chosen;
        showOtherSet();
    };
}

} // namespace madang::bridge
