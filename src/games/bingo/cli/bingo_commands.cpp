#include "games/bingo/cli/bingo_commands.h"

#include "games/bingo/model/classroom/class_set.h"
#include "games/bingo/model/computers/expert.h"
#include "games/bingo/model/computers/simple_callers.h"
#include "games/bingo/model/lists/word_list.h"

#include <QJsonDocument>

namespace madang::bingo {
namespace {

using namespace cli;

QList<int> numbersIn(const QString& text) {
    QList<int> numbers;
    for (const QString& word : QString(text).replace(',', ' ').simplified().split(' ', Qt::SkipEmptyParts))
        numbers.append(Arguments::integerIn(word, "Each number", 1, mostCells));
    return numbers;
}

Card cardIn(const QString& text, const QString& which) {
    const std::optional<Card> card = Card::of(numbersIn(text), mostCells);
    if (!card || card->grid() != Grid())
        refuse(which + " must hold 1 to 25, once each.");
    return *card;
}

/// The advised player has seat 0.
View viewIn(const QString& line, int target) {
    const QStringList parts = line.split('|');
    if (parts.size() < 2 || parts.size() > 3)
        refuse("A line is CARD | CALLS, or CARD | CALLS | OPPONENT'S CARD.");
    Position position;
    for (const int number : numbersIn(parts[1])) {
        if (position.called.contains(number))
            refuse(QString("%1 is called twice.").arg(number));
        position.called = position.called.with(number);
    }
    const bool hidden = parts.size() == 2;
    const Card own = cardIn(parts[0], "The card");
    const Setup setup{Players(2),
                      {own, hidden ? own : cardIn(parts[2], "The opponent's card")},
                      {.target = target, .first = position.called.size() % 2, .hidden = hidden}};
    View view = Rules::viewOf(setup, position, Viewer::at(0));
    if (view.isOver())
        refuse("The game is already finished.");
    return view;
}

Exit runAdvise(Arguments& arguments) {
    arguments.expect({{"level", "easy, normal, hard or expert (the default).", "level", "expert"},
                      {"lines", "Lines to win, 1 to 5. 4 by default.", "count", "4"},
                      {"seed", "Breaks ties the same way again.", "number"}});
    const PlayedBy level = arguments.choice("level", playedByNames, PlayedBy::Easy);
    const int target = arguments.integer("lines", 1, widestSide);
    Chance chance(arguments.seed().value_or(Chance::freshSeed()));
    Expert expert;

    return answerEachLine([&](const QString& line) {
        const View view = viewIn(line, target);
        if (level != PlayedBy::Expert)
            return QString::number(simpleCall(level, *view.cards[0], view.position.called, chance));
        expert.prepareFor(view);
        return QString::number(expert.advise(view, chance).number);
    });
}

ListChoices choicesIn(const Arguments& arguments) {
    ListChoices choices;
    if (arguments.has("skip"))
        choices.skippedRows = arguments.integer("skip", 0, largestWordList);
    if (arguments.text("column").toLower() == "all")
        choices.wordColumn = noColumn;
    else if (arguments.has("column"))
        choices.wordColumn =
            Arguments::integerIn(arguments.text("column"), "--column, unless it is all,", 1, mostEntries) - 1;
    return choices;
}

/// How to have the list read otherwise, on a line under the notice.
QString remedyFor(const ListNotice& notice) {
    using Kind = ListNotice::Kind;
    switch (notice.kind) {
    case Kind::TopRows: return "\n  --skip 0 reads from the first row.";
    case Kind::LikelyHeading: return QString("\n  --skip %1 starts after that row.").arg(notice.places.first());
    case Kind::WordsElsewhere:
    case Kind::RowNumbers: return QString("\n  --column %1 takes the words from it.").arg(notice.places.first());
    case Kind::AnkiColumns:
    case Kind::EmptyColumns:
    case Kind::RowsWithoutWord:
    case Kind::CountingWords: return "\n  --column N takes the words from another column.";
    case Kind::UnreadColumns:
        return "\n  --column N takes the words from another column, and --column all makes every cell a word.";
    case Kind::Thousands: return "\n  A first line of sep=, parts them at their commas.";
    case Kind::AnkiLines:
    case Kind::Repeats: break;
    }
    return {};
}

Pool poolOf(const Arguments& arguments) {
    if (arguments.has("words") == arguments.has("numbers"))
        refuse("Give either --words or --numbers.");
    if (arguments.has("numbers") && (arguments.has("column") || arguments.has("skip")))
        refuse("--column and --skip are for a list of --words.");
    if (arguments.has("numbers"))
        return {arguments.integer("numbers", 1, highestTop)};
    const ListChoices choices = choicesIn(arguments);
    const DecodedText decoded = decodeText(readInput(arguments.text("words"), largestWordList), arguments.encoding());
    if (decoded.legibility == Legibility::Garbled)
        refuse("Some letters of the list could not be read. Name its text encoding with --encoding.");
    const WordList list = readWordList({decoded.text, choices});
    for (const ListNotice& notice : list.notices)
        warn(describe(notice) + remedyFor(notice));
    if (list.error)
        refuse(describe(*list.error));
    return {0, list.entries};
}

Exit runCards(Arguments& arguments) {
    arguments.expect({{"words", "A word list, or - for standard input.", "file"},
                      {"column", "The list's column of words, from 1, or all to make every cell a word.", "n|all"},
                      {"skip", "Pass over this many rows at the top of the list, and no others.", "rows"},
                      {"numbers", "Use the numbers from 1 to this, at most 99.", "top"},
                      {"size", "The width of a card, 3 to 5. 5 by default.", "cells", "5"},
                      {"count", "How many cards, at most 500. 1 by default.", "count", "1"},
                      {"free-centre", "Leave the centre of a card of odd width free."},
                      {"seed", "Makes the same cards again.", "number"},
                      Arguments::encodingOption()});
    const CardOrder order{{arguments.integer("size", narrowestSide, widestSide)},
                          arguments.integer("count", 1, mostClassCards),
                          arguments.has("free-centre")};
    if (order.freeCentre && order.grid.side % 2 == 0)
        refuse("Only a card of odd width has a centre.");
    Chance chance(arguments.seed().value_or(Chance::freshSeed()));
    const Pool pool = poolOf(arguments);
    if (pool.size() < order.entriesNeeded())
        refuse(QString("A card needs %1 entries, and there are only %2.").arg(order.entriesNeeded()).arg(pool.size()));

    const QJsonArray cards = json::arrayOf(dealClassCards(order, pool.size(), chance), [&](const Card& card) {
        QJsonArray rows;
        for (int first = 0; first < order.grid.cellCount(); first += order.grid.side)
            rows.append(json::arrayOf(card.numbers().mid(first, order.grid.side), [&](int number) {
                return number == Card::freeCell ? QJsonValue() : pool.textOf(number);
            }));
        return rows;
    });
    print(QJsonDocument(cards).toJson(QJsonDocument::Compact) + '\n');
    return Exit::Done;
}

} // namespace

QList<cli::Command> commands() {
    return {
        {"bingo", "advise", "For each input line CARD | CALLS [| OTHER CARD], print the number to call.", runAdvise},
        {"bingo", "cards", "Print a class's cards as JSON.", runCards}};
}

} // namespace madang::bingo
