#include "games/bridge/cli/bridge_commands.h"

#include "games/bridge/model/analysis/analyst.h"
#include "games/bridge/model/dealing/briefs/brief_dealer.h"
#include "games/bridge/model/dealing/briefs/brief_text.h"
#include "games/bridge/model/formats/board_file.h"
#include "games/bridge/model/formats/board_writer.h"
#include "games/bridge/model/formats/save_losses.h"

#include "games/bridge/cli/bid_command.h"
#include "games/bridge/cli/play_commands.h"
#include "games/bridge/model/formats/dlm_writer.h"
#include "games/bridge/model/set/board_edits.h"
#include "games/bridge/words/bidding_words.h"
#include <QElapsedTimer>
#include <QEventLoop>

namespace madang::bridge {
namespace {

using namespace cli;

constexpr qsizetype outputBlock = 1 << 16;
constexpr std::chrono::seconds longestSearch{30};
constexpr EnumNames<Holder, 6> holderOptions{"north", "east", "south", "west", "ns", "ew"};

/// Those of BoardFormat, and one that can only be written whole.
enum class OutputFormat { Text, Pbn, Lin, Dlm };

constexpr EnumNames<OutputFormat, 4> outputNames{"text", "pbn", "lin", "dlm"};

/// Empty for DLM.
std::optional<BoardFormat> streamedFormatIn(const Arguments& arguments) {
    return boardFormatNames.find(outputNames[arguments.choice("format", outputNames)]);
}

void printDlm(const QList<Board>& boards) {
    const Result<DlmFile, DlmProblem> file = dlmOf(boards);
    if (!file)
        refuse(describe(file.error()));
    if (file->lostLetters)
        warn(describeLostLetters());
    print(file->bytes);
}

QString describe(const BadWord& bad) {
    const QString word = "'" + bad.word + "' ";
    switch (bad.kind) {
    case BadWord::Kind::NoRange: return word + "needs a range such as 7, 15-17 or 22+.";
    case BadWord::Kind::NoSuit: return word + "needs a suit, as in good=spades.";
    case BadWord::Kind::BadCards: return word + "must name each card once, suit by suit, as in cards=AK.Q..2.";
    case BadWord::Kind::BalancedPair: return word + "is for one hand, not for a pair.";
    case BadWord::Kind::EmptyAlternative: return word + "needs conditions on both sides.";
    case BadWord::Kind::Unknown: break;
    }
    return word +
           "is not a condition. Use hcp, spades, hearts, diamonds, clubs, major, minor, balanced, good, cards, and 'or'.";
}

Brief briefIn(const Arguments& arguments) {
    Brief brief;
    for (const Holder holder : allHolders) {
        const auto read = readAlternatives(arguments.texts(holderOptions[holder]).join(' '), holder);
        if (!read)
            refuse(describe(read.error()));
        brief[holder] = *read;
    }
    if (arguments.has("dealer")) {
        const QString name = arguments.text("dealer");
        const std::optional<Holder> holder =
            name.size() == 1 ? holderNames.find(name.toUpper()) : holderOptions.find(name.toLower());
        if (!holder || isPair(*holder))
            refuse("--dealer must be one of north, east, south, west, or its first letter, not '" + name + "'.");
        brief.dealer = firstSeatOf(*holder);
    }
    brief.auction = auctionIn(arguments.text("auction"));
    return brief;
}

enum class Keep { Deals, Records };

void warnOfAll(const QList<Omission>& omissions) {
    for (const Omission& omission : omissions)
        warn(describe(omission));
}

QList<Board> boardsIn(const Arguments& arguments, Keep keep = Keep::Deals) {
    const std::optional<Encoding> encoding = arguments.encoding();
    const DecodedText decoded = decodeBoardFile(readInput(arguments.operand(0), largestBoardFile), encoding);
    warnOf(decoded.legibility);
    const BoardsRead file = readBoards(decoded.text);
    if (!file)
        refuse(describe(file.error()));
    for (const Skipped& skipped : file->skipped)
        warn(describe(skipped));
    warnOfAll(file->omissions);
    if (file->briefs.size() > 1)
        warn(describe(Omission{Omission::Kind::DealingConditions}));
    QList<Board> boards = file->boards;
    const auto hasRecord = [](const Board& board) { return board.record != BoardRecord(); };
    if (keep == Keep::Deals && std::ranges::any_of(boards, hasRecord))
        warn("The players, auctions, play and comments were left out. 'bridge convert --full' keeps them.");
    if (keep == Keep::Deals) {
        for (Board& board : boards)
            board.record = {};
    }
    return boards;
}

/// Says whether there were any.
bool removeTables(QList<Board>& boards) {
    bool removed = false;
    for (Board& board : boards) {
        removed = removed || board.analysis;
        board.analysis.reset();
    }
    return removed;
}

void addAuctions(QList<Board>& boards) {
    const NoteMaker noteOn = [](const Meaning& meaning) { return BiddingWords(Notation::Letters).noteOn(meaning); };
    for (Board& board : boards) {
        const bool hasOne = !board.record.auction.isEmpty() || fillAuction(board, noteOn);
        if (!hasOne)
            warn(QString("Board %1 has another contract than the computers reach, so it got no auction.")
                     .arg(board.number));
    }
}

void drain(BoardWriter& writer) {
    print(writer.bytes());
    writer.clear();
}

std::optional<Board> search(const BriefDealer& dealer, int number, Shuffler& shuffler) {
    QElapsedTimer clock; // started only once a search is needed, which for most boards is never
    std::optional<Progress> progress;
    return dealer.deal(number, shuffler, [&] {
        if (!clock.isValid())
            clock.start();
        if (!progress && clock.hasExpired(1000))
            progress.emplace(QString("Searching for board %1").arg(number));
        return std::chrono::milliseconds(clock.elapsed()) > longestSearch;
    });
}

Exit runDeal(Arguments& arguments) {
    QList<QCommandLineOption> options{
        {"boards", "How many boards. 1 by default.", "count", "1"},
        {"seed", "Deals the same boards again: without --auction, in any release.", "number"},
        {"format", "text (the default), pbn, lin or dlm.", "format", "text"},
        {"dealer", "The dealer of every board, in place of the usual turn.", "seat"},
        {"auction", "Only boards on which the computers begin with these calls, such as \"1NT P 2C\".", "calls"}};
    for (const Holder holder : allHolders)
        options.append({holderOptions[holder],
                        isPair(holder) ? "Conditions on the pair's 26 cards, such as \"hcp=25-27 major=8+\"."
                                       : "Conditions, such as \"hcp=15-17 balanced or major=5+ cards=AKxx.Q..2\".",
                        "spec"});
    arguments.expect(options);
    const int count = arguments.integer("boards", 1, INT_MAX);
    Shuffler shuffler(arguments.seed());
    const std::optional<BoardFormat> format = streamedFormatIn(arguments);
    if (!format && count > highestDlmNumber)
        refuse(describe(DlmProblem{.number = count}));
    BoardWriter writer(format.value_or(BoardFormat::Text));
    QList<Board> forMachine;
    const auto dealer = BriefDealer::of(briefIn(arguments));
    if (!dealer)
        refuse(describe(dealer.error()));
    for (int done = 0; done < count; ++done) {
        const std::optional<Board> board = search(*dealer, done + 1, shuffler);
        if (!board) {
            drain(writer);
            throw Failure{
                Exit::Unfinished,
                QString("No deal was found for board %1 in %2 seconds. The conditions are too rare, or impossible.")
                    .arg(done + 1)
                    .arg(longestSearch.count())};
        }
        if (format)
            writer.add(*board);
        else
            forMachine << *board;
        if (writer.bytes().size() >= outputBlock)
            drain(writer);
    }
    drain(writer);
    if (!format)
        printDlm(forMachine);
    return Exit::Done;
}

Exit runConvert(Arguments& arguments) {
    arguments.expect({{"format", "text, pbn (the default), lin or dlm.", "format", "pbn"},
                      {"full", "Keep the players, auction, play and comments too."},
                      {"bid", "Add the computers' auction to each board that has none."},
                      Arguments::encodingOption()},
                     {{"FILE", "A PBN or LIN file, or - for standard input."}});
    const std::optional<BoardFormat> format = streamedFormatIn(arguments);
    QList<Board> boards = boardsIn(arguments, arguments.has("full") ? Keep::Records : Keep::Deals);
    const bool hadTables = removeTables(boards);
    if (hadTables)
        warn("The tables and par were left out. 'bridge analyze' writes them.");
    if (!format) {
        if (arguments.has("full") || arguments.has("bid"))
            warn("A DLM file holds only the event and the cards.");
        printDlm(boards);
        return Exit::Done;
    }
    if (arguments.has("bid"))
        addAuctions(boards);
    warnOfAll(omissionsOf(*format, boards));
    BoardWriter writer(*format, boards);
    for (const Board& board : boards) {
        writer.add(board);
        drain(writer);
    }
    return Exit::Done;
}

Exit runAnalyze(Arguments& arguments) {
    arguments.expect({Arguments::encodingOption()}, {{"FILE", "A PBN or LIN file, or - for standard input."}});
    QList<Board> boards = boardsIn(arguments);
    removeTables(boards);
    Analyst analyst;
    if (!analyst.isAvailable())
        throw Failure{Exit::Unfinished, describeMissingDds()};

    BoardWriter writer(BoardFormat::Pbn, boards);
    writer.keepToStandardTags();
    Exit exit = Exit::Done;
    for (qsizetype index = 0; index < boards.size(); ++index) {
        const Progress progress(QString("Board %1 of %2").arg(index + 1).arg(boards.size()));
        Board board = boards[index];
        QEventLoop waiting;
        QObject::connect(&analyst, &Analyst::solved, &waiting, [&](const Analysis& analysis) {
            board.analysis = analysis;
            waiting.quit();
        });
        QObject::connect(&analyst, &Analyst::failed, &waiting, [&](Analyst::Failure failure) {
            progress.erase();
            warn(QString("Board %1: %2").arg(board.number).arg(describe(failure)));
            exit = Exit::Unfinished;
            waiting.quit();
        });
        analyst.analyse(board);
        waiting.exec();
        progress.erase();
        writer.add(board);
        drain(writer);
        flushOutput();
    }
    return exit;
}

} // namespace

QList<cli::Command> commands() {
    return {
        {"bridge", "deal", "Deal boards, to conditions if you give any.", runDeal},
        {"bridge", "convert", "Write the complete deals of a PBN or LIN file in another format.", runConvert},
        {"bridge", "analyze", "Write a file's boards as PBN, with double-dummy tables and par.", runAnalyze, "analyse"},
        {"bridge", "bid", "For each line of input, the computer's call and what it shows.", runBid},
        {"bridge", "tricks", "For each line of input, the tricks that every legal card leads to.", runTricks},
        {"bridge", "advise", "For each line of input, the card that the Expert plays.", runAdvise}};
}

} // namespace madang::bridge
