#pragma once

#include <QProcess>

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

} // namespace madang::test
