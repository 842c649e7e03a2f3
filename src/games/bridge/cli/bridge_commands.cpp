#include "games/bridge/cli/bridge_commands.h"

#include "games/bridge/model/analysis/analyst.h"
#include "games/bridge/model/dealing/dealer.h"
#include "games/bridge/model/formats/board_file.h"
#include "games/bridge/model/formats/board_writer.h"

#include <QEventLoop>

namespace madang::bridge {
namespace {

using namespace cli;

constexpr qsizetype outputBlock = 1 << 16;
constexpr EnumNames<Seat, 4> seatOptions{"north", "east", "south", "west"};
constexpr EnumNames<Suit, 4> suitWords{"spades", "hearts", "diamonds", "clubs"};

void narrow(Range& range, const QString& word, int most) {
    const std::optional<Range> wanted = Range::fromText(word.section('=', 1), most);
    if (!wanted)
        refuse("'" + word + "' needs a range such as 7, 15-17 or 22+.");
    range = {std::max(range.low, wanted->low), std::min(range.high, wanted->high)};
}

Condition conditionOf(const QString& spec) {
    Condition condition;
    for (const QString& word : spec.simplified().split(' ', Qt::SkipEmptyParts)) {
        const QString name = word.section('=', 0, 0).toLower();
        if (const std::optional<Suit> suit = suitWords.find(name)) {
            narrow(condition.lengths[indexOf(*suit)], word, handSize);
        } else if (name == "hcp") {
            narrow(condition.points, word, mostPoints);
        } else if (word.toLower() == "balanced") {
            condition.balanced = true;
        } else if (name == "cards") {
            const CardsRead read = readCards(word.section('=', 1));
            if (!read.wellFormed || read.repeated != Hand() || !word.contains('='))
                refuse("'" + word + "' must name each card once, suit by suit, as in cards=AK.Q..2.");
            condition.cards |= read.cards;
        } else {
            refuse("'" + word + "' is not a condition. Use hcp, spades, hearts, diamonds, clubs, balanced or cards.");
        }
    }
    return condition;
}

QList<Board> boardsIn(const Arguments& arguments) {
    const std::optional<Encoding> encoding = arguments.encoding();
    const DecodedText decoded = decodeBoardFile(readInput(arguments.operand(0), largestBoardFile), encoding);
    warnOf(decoded.legibility);
    const BoardsRead file = readBoards(decoded.text);
    if (!file)
        refuse(describe(file.error()));
    for (const Skipped& skipped : file->skipped)
        warn(describe(skipped));
    return file->boards;
}

void drain(BoardWriter& writer) {
    print(writer.bytes());
    writer.clear();
}

Exit runDeal(Arguments& arguments) {
    QList<QCommandLineOption> options{{"boards", "How many boards. 1 by default.", "count", "1"},
                                      {"seed", "Deals the same boards again, in any release.", "number"},
                                      {"format", "text (the default), pbn or lin.", "format", "text"}};
    for (const Seat seat : allSeats)
        options.append(
            {seatOptions[seat], "Conditions, such as \"hcp=15-17 balanced spades=4+ cards=AK.Q..2\".", "spec"});
    arguments.expect(options);
    const int count = arguments.integer("boards", 1, INT_MAX);
    Shuffler shuffler(arguments.seed());
    BoardWriter writer(arguments.choice("format", boardFormatNames));
    Conditions conditions{};
    for (const Seat seat : allSeats)
        conditions[seat] = conditionOf(arguments.texts(seatOptions[seat]).join(' '));

    const auto dealer = dealerFor(conditions);
    if (!dealer)
        refuse(describe(dealer.error()));
    for (int done = 0; done < count; ++done) {
        writer.add(Board::numbered(done + 1, (*dealer)(shuffler)));
        if (writer.bytes().size() >= outputBlock)
            drain(writer);
    }
    drain(writer);
    return Exit::Done;
}

Exit runConvert(Arguments& arguments) {
    arguments.expect({{"format", "text, pbn (the default) or lin.", "format", "pbn"}, Arguments::encodingOption()},
                     {{"FILE", "A PBN or LIN file, or - for standard input."}});
    const BoardFormat format = arguments.choice("format", boardFormatNames);
    const QList<Board> boards = boardsIn(arguments);
    BoardWriter writer(format, boards);
    for (const Board& board : boards) {
        writer.add(board);
        drain(writer);
    }
    return Exit::Done;
}

Exit runAnalyze(Arguments& arguments) {
    arguments.expect({Arguments::encodingOption()}, {{"FILE", "A PBN or LIN file, or - for standard input."}});
    const QList<Board> boards = boardsIn(arguments);
    Analyst analyst;
    if (!analyst.isAvailable())
        throw Failure{Exit::Unfinished, describeMissingDds()};

    BoardWriter writer(BoardFormat::Pbn, boards);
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
    return {{"bridge", "deal", "Deal boards, to conditions if you give any.", runDeal},
            {"bridge", "convert", "Write the complete deals of a PBN or LIN file in another format.", runConvert},
            {"bridge", "analyze", "Write a file's boards as PBN, with double-dummy tables and par.", runAnalyze,
             "analyse"}};
}

} // namespace madang::bridge
