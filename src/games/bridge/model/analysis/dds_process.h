#pragma once

#include <QObject>
#include <QStringList>

class QProcess;

namespace madang::bridge {

/// One madang-dds, which answers a line with a line. It is started when it is first asked, and again after it has
/// died. No call waits for it.
class DdsProcess : public QObject {
    Q_OBJECT

public:
    /// Beside the running program, or in the installed libexec folder. Empty if Madang was built without DDS.
    static QString findProgram();

    DdsProcess(QString program, QStringList arguments, QObject* parent = nullptr);
    ~DdsProcess() override;

    bool isAvailable() const { return !m_program.isEmpty(); }
    bool isBusy() const { return m_busy; }
    /// Gives up the question before it, if that is open. One of the signals follows, unless stop() comes first.
    void ask(const QByteArray& line);
    /// Ends the child at once, which frees its memory too.
    void stop();

signals:
    void answered(const QByteArray& line);
    void died();

private:
    void start();

    QString m_program;
    QStringList m_arguments;
    QProcess* m_child = nullptr;
    bool m_busy = false;
};

} // namespace madang::bridge
