#include "games/bingo/cli/bingo_commands.h"

#include "games/bingo/model/expert.h"
#include "games/bingo/model/simple_callers.h"

namespace madang::bingo {
namespace {

using namespace cli;

constexpr qint64 longestLine = 4096;

QList<int> numbersIn(const QString& text) {
    QList<int> numbers;
    for (const QString& word : QString(text).replace(',', ' ').simplified().split(' ', Qt::SkipEmptyParts))
        numbers.append(Arguments::integerIn(word, "Each number", 1, cellCount));
    return numbers;
}

Card cardIn(const QString& text, const QString& which) {
    const std::optional<Card> card = Card::of(numbersIn(text));
    if (!card)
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
    const int target = arguments.integer("lines", 1, side);
    Chance chance(arguments.seed().value_or(Chance::freshSeed()));
    Expert expert;

    for (int number = 1;; ++number) {
        const QByteArray bytes = readInputLine(longestLine);
        if (bytes.isEmpty())
            return Exit::Done;
        try {
            if (bytes.size() >= longestLine)
                refuse(QString("It is longer than %1 bytes.").arg(longestLine));
            const QString line = QString::fromUtf8(bytes).remove(QChar::ByteOrderMark).trimmed();
            if (line.isEmpty())
                continue;
            const View view = viewIn(line, target);
            if (level == PlayedBy::Expert)
                expert.prepareFor(view);
            printLine(QString::number(level == PlayedBy::Expert
                                          ? expert.advise(view, chance).number
                                          : simpleCall(level, *view.cards[0], view.position.called, chance)));
        } catch (const Failure& failure) {
            throw Failure{failure.exit, QString("Line %1: ").arg(number) + failure.message};
        }
        flushOutput();
    }
}

} // namespace

QList<cli::Command> commands() {
    return {
        {"bingo", "advise", "For each input line CARD | CALLS [| OTHER CARD], print the number to call.", runAdvise}};
}

} // namespace madang::bingo
