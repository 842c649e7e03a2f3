#include "games/bridge/model/set/set_dealer.h"

#include "games/bridge/model/bidding/bidding.h"
#include "games/bridge/model/dealing/briefs/brief_dealer.h"

#include <QDate>
#include <QElapsedTimer>

namespace madang::bridge {
namespace {

constexpr int msBetweenReports = 200;
constexpr int boardsBetweenReports = 25;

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
        m_document.take(found, {{Origin::Kind::Dealt, {}, wanted.brief, wanted.seed}}, into);
    });
}

void SetDealer::redeal(const NoteMaker& noteOn) {
    const Board old = *m_document.board();
    Brief brief = m_document.set().originOf(old).brief;
    brief.dealer = old.dealer;
    int likeNumber = 1; // what the computers bid depends on who is vulnerable
    while (Board::numbered(likeNumber, {}).vulnerability != old.vulnerability)
        ++likeNumber;
    searchFor({.brief = brief}, likeNumber,
              [this, old, noteOn, index = m_document.currentIndex()](const QList<Board>& found) {
                  Board again = old;
                  replaceDeal(again, found.first().deal);
                  if (namesOf(old.record.auction) == namesOf(finishAuction(old)))
                      fillAuction(again, noteOn);
                  m_document.replaceBoard(index, again);
              });
}

void SetDealer::fillAuctions(const NoteMaker& noteOn) {
    m_search = {.wanted = m_document.boardCount(), .isBidding = true};
    const auto show = [this](int done) {
        m_search.found = done;
        emit progressed();
    };
    m_job.start(
        [boards = m_document.boards(), noteOn, show](const Job::Context& job) {
            std::pair<QList<BoardRecord>, int> found;
            for (int index = 0; index < boards.size() && !job.cancelled(); ++index) {
                Board board = boards[index];
                const bool isFilled = fillAuction(board, noteOn);
                found.first << board.record;
                found.second += isFilled ? 0 : 1;
                if (index % boardsBetweenReports == 0)
                    job.post([show, index] { show(index); });
            }
            return found;
        },
        [this](const std::pair<QList<BoardRecord>, int>& found) {
            m_document.editBoards(0, m_document.boardCount() - 1,
                                  [&](Board& board, int index) { board.record = found.first[index]; });
            emit bid(found.second);
        });
    emit progressed();
}

} // namespace madang::bridge
