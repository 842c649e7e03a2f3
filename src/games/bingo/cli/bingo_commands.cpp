#include "cli/commands.h"
#include "games/bingo/model/expert.h"
#include "games/bingo/model/simple_callers.h"

#include <QFile>

namespace madang::cli {

using namespace bingo;

namespace {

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

/// The advised side plays the player's part.
std::pair<Setup, Position> questionIn(const QString& line, int target) {
    const QStringList parts = line.split('|');
    if (parts.size() < 2 || parts.size() > 3)
        refuse("A line is CARD | CALLS, or CARD | CALLS | OPPONENT'S CARD.");
    Position position;
    for (const int number : numbersIn(parts[1])) {
        if (position.called.contains(number))
            refuse(QString("%1 is called twice.").arg(number));
        position.called = position.called.with(number);
    }
    Setup setup{.player = cardIn(parts[0], "The card"),
                .computer = {},
                .target = target,
                .first = position.called.size() % 2 == 0 ? Side::Player : Side::Computer,
                .hidden = parts.size() == 2};
    setup.computer = setup.hidden ? setup.player : cardIn(parts[2], "The opponent's card");
    if (outcomeOf(setup, position.called) != Outcome::Playing)
        refuse("The game is already finished.");
    return {setup, position};
}

} // namespace

Exit bingoAdvise(Arguments& arguments) {
    arguments.expect({{"level", "easy, normal, hard or expert (the default).", "level", "expert"},
                      {"lines", "Lines to win, 1 to 5. 4 by default.", "count", "4"},
                      {"seed", "Breaks ties the same way again.", "number"}});
    const Level level = arguments.choice("level", levelNames);
    const int target = arguments.integer("lines", 1, side);
    Chance chance(arguments.seed().value_or(Chance::freshSeed()));
    Expert expert;

    QFile input;
    if (!input.open(stdin, QIODevice::ReadOnly))
        refuse("Standard input cannot be read.");
    for (int number = 1;; ++number) {
        const QByteArray bytes = input.readLine(longestLine + 1);
        if (bytes.isEmpty())
            return Exit::Done;
        try {
            if (bytes.size() >= longestLine)
                refuse(QString("It is longer than %1 bytes.").arg(longestLine));
            const QString line = QString::fromUtf8(bytes).remove(QChar::ByteOrderMark).trimmed();
            if (line.isEmpty())
                continue;
            const auto [setup, position] = questionIn(line, target);
            if (level == Level::Expert)
                expert.prepare(setup, Side::Player);
            printLine(QString::number(level == Level::Expert
                                          ? expert.advise(setup, position, chance).number
                                          : simpleCall(level, setup.player, position.called, chance)));
        } catch (const Failure& failure) {
            throw Failure{failure.exit, QString("Line %1: ").arg(number) + failure.message};
        }
        flushOutput();
    }
}

} // namespace madang::cli
