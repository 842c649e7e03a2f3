#include "games/bridge/model/bridge_table.h"

#include "games/bridge/model/dealing/dealer.h"
#include "games/bridge/model/formats/board_file.h"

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

} // namespace

BridgeTable::BridgeTable(QObject* parent) : Model(parent), m_sets(Set()) {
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
                        load(*set);
                        emit dealt();
                    });
    emit progressed();
}

void BridgeTable::load(const QList<Board>& loaded) {
    m_sets.push({loaded}, boards().isEmpty() && !m_sets.hasEarlier() ? 1 : earlierGamesKept + 1);
    showOtherSet();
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
    return [set = m_sets.current(), wanted = m_request, chosen = m_options] {
        QJsonObject save{{"boards", json::arrayOf(set.boards, [](const Board& each) { return bridge::toJson(each); })},
                         {"current", set.index},
                         {"order", toJson(wanted)}};
        for (const auto& [name, option] : optionNames)
            save[name] = chosen.*option;
        return save;
    };
}

Storable::Restoration BridgeTable::prepareRestore(const QJsonObject& save) {
    Set set{json::listOf(json::array(save["boards"], 0, mostBoardsInFile), boardFrom)};
    set.index = json::integer(save["current"], 0, std::max(0, static_cast<int>(set.boards.size()) - 1));
    Options chosen;
    for (const auto& [name, option] : optionNames)
        chosen.*option = json::boolean(save[name]);
    return [this, set, chosen, wanted = requestFrom(save["order"])] {
        m_sets = History(set);
        m_request = wanted;
        m_options = chosen;
        showOtherSet();
    };
}

} // namespace madang::bridge
