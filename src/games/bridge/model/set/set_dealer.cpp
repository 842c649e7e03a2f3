#include "games/bridge/model/set/set_dealer.h"

#include "games/bridge/model/dealing/briefs/brief_dealer.h"

#include <QDate>
#include <QElapsedTimer>

namespace madang::bridge {
namespace {

constexpr int msBetweenReports = 200;

using ReportSearch = std::function<void(const SetDealer::Search&)>;

Result<QList<Board>, Clash> dealBoards(const DealRequest& request, int firstNumber, const Cancelled& cancelled,
                                       const ReportSearch& report) {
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
        const std::optional<Board> board =
            dealer->deal(firstNumber + static_cast<int>(boards.size()), shuffler, giveUp);
        if (board)
            boards.append(*board);
    }
    return boards;
}

} // namespace

SetDealer::SetDealer(SetDocument& document, BridgePreferences& preferences, QObject* parent)
    : QObject(parent), m_document(document), m_preferences(preferences) {
    connect(&document, &SetDocument::boardsReplaced, this, &SetDealer::cancel);
}

void SetDealer::searchFor(const DealRequest& wanted, int firstNumber,
                          const std::function<void(const QList<Board>&)>& take) {
    m_search = {0, wanted.boards};
    const ReportSearch show = [this](const Search& now) {
        m_search = now;
        emit progressed();
    };
    m_job.start(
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

void SetDealer::deal(const DealRequest& wanted, Into into) {
    m_preferences.noteRequest(wanted);
    const bool adds = into == Into::ThisSet && m_document.board();
    const Occasion occasion = adds ? m_document.boards().last().occasion
                                   : Occasion{wanted.event, {}, QDate::currentDate().toString("yyyy.MM.dd")};
    searchFor(wanted, adds ? m_document.set().nextNumber() : 1, [this, wanted, into, occasion](QList<Board> found) {
        for (Board& each : found)
            each.occasion = occasion;
        m_document.take(found, {Origin::Kind::Dealt, {}, wanted.brief, wanted.seed}, into);
    });
}

void SetDealer::redeal() {
    const Brief brief = m_document.set().origins[m_document.board()->origin].brief;
    searchFor({.brief = brief}, 1, [this, brief, index = m_document.currentIndex()](const QList<Board>& found) {
        m_document.replaceDealAt(index, found.first().deal, brief);
    });
}

} // namespace madang::bridge
