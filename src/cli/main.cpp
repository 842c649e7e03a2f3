#include "cli/commands.h"
#include "core/system/system.h"
#include "core/words/language.h"

#include <QCoreApplication>

namespace {

using namespace madang::cli;

QString nameOf(const Command& command) {
    return QString(command.game) + ' ' + command.name;
}

QString usage() {
    QString text = "Usage: madang-cli GAME COMMAND [options]\nMadang's engines, with no screen.\n\nCommands:\n";
    for (const Command& command : allCommands())
        text += "  " + nameOf(command).leftJustified(16) + command.summary + '\n';
    return text + "\nEvery command has --help, and the program has --version.";
}

Exit dispatch(const QStringList& words) {
    const QString name = words.mid(0, 2).join(' ');
    for (const Command& command : allCommands()) {
        if (name == nameOf(command) ||
            (command.otherSpelling && name == QString(command.game) + ' ' + command.otherSpelling)) {
            Arguments arguments(command.summary, QStringList{nameOf(command)} + words.mid(2));
            return command.run(arguments);
        }
    }
    if (name == "--version" || name == "-v")
        printLine("madang-cli " MADANG_VERSION);
    else if (words.contains("--help") || words.contains("-h"))
        printLine(usage());
    else
        refuse((words.isEmpty() ? "No command was given.\n" : "There is no command '" + name + "'.\n") + usage());
    return Exit::Done;
}

} // namespace

int main(int argc, char** argv) {
    madang::os::prepareStandardStreams();
    const QCoreApplication application(argc, argv);
    // Messages are English in any locale, and English needs its translation for plurals.
    madang::setProgramLanguage(madang::Language::English);
    try {
        const Exit exit = dispatch(QCoreApplication::arguments().mid(1));
        flushOutput();
        return static_cast<int>(exit);
    } catch (const Failure& failure) {
        if (!failure.message.isEmpty())
            warn(failure.message);
        return static_cast<int>(failure.exit);
    } catch (const std::exception& error) {
        warn(QString("It could not finish: ") + error.what());
        return static_cast<int>(Exit::Unfinished);
    }
}
