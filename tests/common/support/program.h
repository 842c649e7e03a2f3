#pragma once

#include <QProcess>
#include <QTest>

namespace madang::test {

struct Run {
    int status;
    QByteArray out;
    QByteArray err;
};

/// Runs madang-cli. The words are split as a shell would split them at double quotes and spaces.
inline Run cli(const QString& words, const QByteArray& input = {}) {
    QProcess program;
    program.start(PROGRAM_FOLDER "/madang-cli", QProcess::splitCommand(words));
    program.write(input);
    program.closeWriteChannel();
    program.waitForFinished(-1);
    const bool ended = program.error() != QProcess::FailedToStart && program.exitStatus() == QProcess::NormalExit;
    return {ended ? program.exitCode() : -1, program.readAllStandardOutput(), program.readAllStandardError()};
}

/// The exit status of a program that is given these files as its input and output.
inline int statusWith(const QString& program, const QString& words, const QString& input, const QString& output) {
    QProcess process;
    process.setStandardInputFile(input);
    process.setStandardOutputFile(output);
    process.start(PROGRAM_FOLDER "/" + program, QProcess::splitCommand(words));
    return process.waitForFinished(-1) ? process.exitCode() : -1;
}

/// Bad usage or input: status 2, no output, and a message with this cause in it.
inline void expectRefusal(const QString& words, const QString& cause, const QString& input = {}) {
    const Run run = cli(words, input.toUtf8());
    QVERIFY2(run.status == 2 && run.out.isEmpty() && run.err.contains(cause.toUtf8()),
             words.toUtf8() + ": " + run.out + run.err);
}

} // namespace madang::test
