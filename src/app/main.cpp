#include "app/main_window.h"
#include "core/system/system.h"

#include <QApplication>
#include <QCommandLineParser>
#include <QFileOpenEvent>
#include <QStandardPaths>

#include <cstdio>
#include <cstdlib>

namespace {

constexpr int badUsage = 2;

/// What the command line asks for.
struct Arguments {
    std::optional<madang::Language> language;
    QString file;
    std::optional<QString> invite = {};
};

[[noreturn]] void refuse(const QString& cause) {
    std::fprintf(stderr, "madang: %s\n", qUtf8Printable(cause));
    std::exit(badUsage);
}

[[noreturn]] void answer(const QString& text) {
    if (std::fputs(qUtf8Printable(text), stdout) >= 0 && std::fflush(stdout) == 0)
        std::exit(EXIT_SUCCESS);
    std::fputs("madang: The output could not be written.\n", stderr);
    std::exit(EXIT_FAILURE);
}

/// Qt reads these itself. A desktop passes -session when it restores the program.
QList<QCommandLineOption> optionsOfQt() {
    QList<QCommandLineOption> options;
    for (const char* name :
         {"platform", "platformpluginpath", "platformtheme", "plugin", "qwindowgeometry", "qwindowicon", "qwindowtitle",
          "session", "display", "geometry", "title", "name", "icon", "visual", "style", "stylesheet"})
        options.append(QCommandLineOption(name, {}, "value"));
    for (const char* name : {"reverse", "widgetcount", "nograb", "dograb"})
        options.append(QCommandLineOption(name));
    for (QCommandLineOption& option : options)
        option.setFlags(QCommandLineOption::HiddenFromHelp);
    return options;
}

std::optional<madang::Language> languageNamed(QString code) {
    code.replace('-', '_');
    for (const madang::Language language : madang::allLanguages) {
        if (code.compare(madang::languageCodes[language], Qt::CaseInsensitive) == 0)
            return language;
    }
    return std::nullopt;
}

/// Answers --help and --version itself, and exits on bad usage. It needs no display.
Arguments readArguments(int argc, char** argv) {
    const QCoreApplication application(argc, argv);
    QCommandLineParser parser;
    parser.setApplicationDescription("Table games in Korean, Chinese and English.");
    const QCommandLineOption help({"h", "help"}, "Show this help.");
    const QCommandLineOption version({"v", "version"}, "Show the version.");
    const QCommandLineOption language("language", "Switch to en, ko or zh_CN. The choice is remembered.", "code");
    const QCommandLineOption invite("invite", "Let phones join at this address, and print the link.", "address[:port]");
    parser.addOptions({help, version, language, invite});
    parser.addOptions(optionsOfQt());
    parser.setSingleDashWordOptionMode(QCommandLineParser::ParseAsLongOptions);
    parser.addPositionalArgument("file", "A file to open.", "[file]");

    if (!parser.parse(QCoreApplication::arguments()))
        refuse(parser.errorText());
    if (parser.isSet(help))
        answer(parser.helpText());
    if (parser.isSet(version))
        answer("madang " MADANG_VERSION "\n");
    if (parser.positionalArguments().size() > 1)
        refuse("Only one file can be opened at a time.");
    Arguments arguments{languageNamed(parser.value(language)), parser.positionalArguments().value(0)};
    if (parser.isSet(language) && !arguments.language)
        refuse(QString("There is no language '%1'. Choose en, ko or zh_CN.").arg(parser.value(language)));
    if (parser.isSet(invite)) {
        if (!madang::Inviting::isBuiltIn())
            refuse("This Madang was built without Qt WebSockets or qrcodegen, so it cannot invite.");
        arguments.invite = parser.value(invite);
        if (!madang::Inviting::isAddress(*arguments.invite))
            refuse(
                QString(
                    "--invite needs one address of this computer, such as 192.168.0.5 or 192.168.0.5:8400, not '%1'.")
                    .arg(*arguments.invite));
    }
    return arguments;
}

/// macOS hands over a file from the Finder as an event, and not on the command line.
class FinderOpening : public QObject {
public:
    explicit FinderOpening(madang::MainWindow& window) : m_window(window) {}

protected:
    bool eventFilter(QObject* /*watched*/, QEvent* event) override {
        if (event->type() == QEvent::FileOpen)
            m_window.openFileInItsHome(static_cast<QFileOpenEvent*>(event)->file());
        return false;
    }

private:
    madang::MainWindow& m_window;
};

/// Without a display, Qt prints a page of advice and aborts. One line and an exit status serve better.
void explainMissingDisplay(QtMsgType type, const QMessageLogContext&, const QString& message) {
    if (type == QtDebugMsg) // only there when someone has asked Qt to explain itself
        std::fprintf(stderr, "%s\n", qUtf8Printable(message));
    if (type != QtFatalMsg)
        return;
    std::fputs("madang: No display could be opened. Start Madang from a desktop session.\n", stderr);
    std::_Exit(EXIT_FAILURE);
}

} // namespace

// NOLINTNEXTLINE(bugprone-exception-escape): a Result throws only if it is read without being checked
int main(int argc, char** argv) {
    madang::os::prepareStandardStreams();
    QCoreApplication::setApplicationName("madang");
    QCoreApplication::setApplicationVersion(MADANG_VERSION);
    const Arguments arguments = readArguments(argc, argv);

    const QtMessageHandler usualHandler = qInstallMessageHandler(explainMissingDisplay);
    QApplication application(argc, argv);
    qInstallMessageHandler(usualHandler);
    QApplication::setDesktopFileName("games.madang.Madang");

    madang::MainWindow window({QStandardPaths::writableLocation(QStandardPaths::AppDataLocation),
                               QStandardPaths::writableLocation(QStandardPaths::DocumentsLocation) + "/Madang",
                               arguments.language, madang::Chance::freshSeed(), madang::Inviting::localAddresses});
    if (arguments.invite) {
        const auto link = window.inviteAt(*arguments.invite);
        if (!link) {
            std::fprintf(stderr, "madang: %s\n", qUtf8Printable(link.error()()));
            return EXIT_FAILURE;
        }
        std::puts(qUtf8Printable(*link));
        std::fflush(stdout);
    }
    FinderOpening opening(window);
    application.installEventFilter(&opening);
    window.show();
    if (!arguments.file.isEmpty())
        window.openFileInItsHome(arguments.file);
    return QApplication::exec();
}
