#pragma once

#include "core/documents/text_decoding.h"
#include "core/json.h"

#include <QCommandLineParser>

#include <cstdint>
#include <functional>

namespace madang::cli {

enum class Exit { Done = 0, Unfinished = 1, BadInput = 2 };

/// Thrown to end a command with a message.
struct Failure {
    Exit exit;
    QString message;
};

[[noreturn]] void refuse(const QString& cause);

/// The arguments of one command. Whatever is wrong with them is thrown as a Failure.
class Arguments {
public:
    /// `words` starts with the command's own name.
    Arguments(const QString& summary, QStringList words);

    struct Operand {
        QString name;
        QString description;
        QString fallback = {}; ///< if it may be left out. Only the last may
    };

    /// Declares what the command takes, answers --help, and checks the rest. Call it first.
    void expect(const QList<QCommandLineOption>& options, const QList<Operand>& operands = {});

    bool has(const QString& option) const { return m_parser.isSet(option); }
    QString text(const QString& option) const { return m_parser.value(option); }
    QStringList texts(const QString& option) const { return m_parser.values(option); }
    QString operand(int index) const { return m_operands.at(index); }
    int integer(const QString& option, int low, int high) const {
        return integerIn(text(option), "--" + option, low, high);
    }

    /// For a command that reads a file.
    static QCommandLineOption encodingOption();
    std::optional<Encoding> encoding() const;

    /// The value of --seed, if it was given.
    std::optional<std::uint64_t> seed() const;

    /// One of the names from `first` on.
    template <class Enum, std::size_t Count>
    Enum choice(const QString& option, const EnumNames<Enum, Count>& names, Enum first = {}) const {
        if (const std::optional<Enum> chosen = names.find(text(option).toLower()); chosen >= first)
            return *chosen;
        const QStringList offered(names.names.begin() + static_cast<int>(first), names.names.end());
        refuse(QString("--%1 must be one of %2, not '%3'.").arg(option, offered.join(", "), text(option)));
    }

    static int integerIn(const QString& digits, const QString& what, int low, int high);

private:
    QCommandLineParser m_parser;
    QStringList m_operands;
    QStringList m_words;
};

/// One line of `madang-cli --help`, and the function behind it.
struct Command {
    const char* game;
    const char* name;
    const char* summary;
    Exit (*run)(Arguments&);
    const char* otherSpelling = nullptr;
};

/// Results. A failed write, to a full disk say, ends the command.
void print(QByteArrayView bytes);
void printLine(const QString& line);
void flushOutput();

/// Messages.
void warn(const QString& message);

/// A line that says how far the work has come. It is shown only on a terminal, until it is erased or destroyed.
class Progress {
public:
    explicit Progress(const QString& text);
    ~Progress() { erase(); }
    Q_DISABLE_COPY_MOVE(Progress)

    void erase() const;

private:
    int m_width = 0;
};

/// Warns if some letters could not be decoded.
void warnOf(Legibility legibility);

/// Prints an answer to each line of standard input that is not empty, at once. A Failure gets the number of its line.
Exit answerEachLine(const std::function<QString(const QString&)>& answer);

/// A file, or standard input for "-".
QByteArray readInput(const QString& path, qint64 limit);

} // namespace madang::cli
