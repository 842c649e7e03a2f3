#include "cli/command.h"

#include "core/storage/files.h"
#include "core/system/system.h"

#include <QCoreApplication>

#include <cstdio>

namespace madang::cli {
namespace {

[[noreturn]] void failToWrite() {
    throw Failure{Exit::Unfinished, "The output could not be written."};
}

} // namespace

void refuse(const QString& cause) {
    throw Failure{Exit::BadInput, cause};
}

Arguments::Arguments(const QString& summary, QStringList words) : m_words(std::move(words)) {
    m_parser.setApplicationDescription(summary);
}

void Arguments::expect(const QList<QCommandLineOption>& options, const QList<Operand>& operands) {
    m_parser.addOption({{"h", "help"}, "Show this help."});
    m_parser.addOptions(options);
    QStringList names;
    for (const Operand& each : operands) {
        m_parser.addPositionalArgument(each.name, each.description);
        names << (each.fallback.isEmpty() ? each.name : '[' + each.name + ']');
    }
    if (!m_parser.parse(m_words))
        refuse(m_parser.errorText());
    if (has("help")) {
        // Qt's own first line knows nothing of commands.
        printLine(("Usage: madang-cli " + m_words.first() + " [options] " + names.join(' ')).trimmed());
        print(m_parser.helpText().section('\n', 1).toUtf8());
        flushOutput();
        throw Failure{Exit::Done, {}};
    }
    m_operands = m_parser.positionalArguments();
    if (m_operands.size() + 1 == operands.size() && !operands.last().fallback.isEmpty())
        m_operands << operands.last().fallback;
    const QStringList& given = m_operands;
    if (given.size() < names.size())
        refuse(names[given.size()] + " is missing. See --help.");
    if (given.size() > names.size())
        refuse("Unexpected argument '" + given[names.size()] + "'. See --help.");
}

int Arguments::integerIn(const QString& digits, const QString& what, int low, int high) {
    bool valid = false;
    const int value = digits.toInt(&valid);
    if (!valid || value < low || value > high)
        refuse(QString("%1 must be a whole number from %2 to %3, not '%4'.")
                   .arg(what, QString::number(low), QString::number(high), digits));
    return value;
}

QCommandLineOption Arguments::encodingOption() {
    return {"encoding", "The file's encoding, such as windows-949, GB18030, windows-1252 or UTF-16LE.", "name"};
}

std::optional<Encoding> Arguments::encoding() const {
    std::optional<Encoding> named = Encoding::named(text("encoding"));
    if (has("encoding") && !named)
        refuse("--encoding names no encoding that is known here: '" + text("encoding") + "'.");
    return named;
}

std::optional<std::uint64_t> Arguments::seed() const {
    if (!has("seed"))
        return std::nullopt;
    bool valid = false;
    const std::uint64_t value = text("seed").toULongLong(&valid);
    if (!valid)
        refuse("--seed must be a whole number from 0 to 18446744073709551615, not '" + text("seed") + "'.");
    return value;
}

void print(QByteArrayView bytes) {
    if (!bytes.isEmpty() && std::fwrite(bytes.data(), bytes.size(), 1, stdout) != 1)
        failToWrite();
}

void printLine(const QString& line) {
    print(line.toUtf8().append('\n'));
}

void flushOutput() {
    if (std::fflush(stdout) != 0)
        failToWrite();
}

void warn(const QString& message) {
    std::fprintf(stderr, "madang-cli: %s\n", qUtf8Printable(message));
}

Progress::Progress(const QString& text) {
    if (os::errorsGoToTerminal())
        m_width = std::fprintf(stderr, "%s\r", qUtf8Printable(text));
}

void Progress::erase() const {
    if (m_width > 0)
        std::fprintf(stderr, "%*s\r", m_width, "");
}

void warnOf(Legibility legibility) {
    if (legibility == Legibility::Garbled)
        warn("Some letters could not be decoded. Name the file's encoding with --encoding.");
}

namespace {

/// With its line end, and cut at the limit. Empty at the end of input.
QByteArray readInputLine(qsizetype limit) {
    QByteArray line;
    while (line.size() < limit && !line.endsWith('\n')) {
        const int byte = std::getc(stdin);
        if (byte == EOF)
            break;
        line += static_cast<char>(byte);
    }
    if (std::ferror(stdin) != 0)
        refuse("Standard input cannot be read.");
    return line;
}

} // namespace

Exit answerEachLine(const std::function<QString(const QString&)>& answer) {
    constexpr qsizetype longestLine = 4096;
    for (int number = 1;; ++number) {
        const QByteArray bytes = readInputLine(longestLine);
        if (bytes.isEmpty())
            return Exit::Done;
        try {
            if (bytes.size() >= longestLine)
                refuse(QString("It is longer than %1 bytes.").arg(longestLine));
            const QString line = QString::fromUtf8(bytes).remove(QChar::ByteOrderMark).trimmed();
            if (!line.isEmpty())
                printLine(answer(line));
        } catch (const Failure& failure) {
            throw Failure{failure.exit, QString("Line %1: ").arg(number) + failure.message};
        }
        flushOutput();
    }
}

QByteArray readInput(const QString& path, qint64 limit) {
    const bool piped = path == "-";
    const auto content = piped ? readStandardInput(limit) : readFile(path, limit);
    if (!content)
        refuse((piped ? "Standard input" : path) + ": " + describe(content.error()));
    return *content;
}

} // namespace madang::cli
