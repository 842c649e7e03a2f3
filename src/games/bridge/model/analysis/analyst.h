#pragma once

#include "games/bridge/model/cards/board.h"

#include "games/bridge/model/analysis/dds_process.h"
#include <QTimer>

namespace madang::bridge {

/// Has boards analysed by madang-dds, one at a time, in a child process. No call waits for it.
class Analyst : public QObject {
    Q_OBJECT

public:
    enum class Failure { TooSlow, Crashed };

    static constexpr std::chrono::seconds usualPatience{60};

    explicit Analyst(QString helper = DdsProcess::findProgram(), std::chrono::milliseconds patience = usualPatience,
                     QObject* parent = nullptr);

    bool isAvailable() const { return m_process.isAvailable(); }
    bool isBusy() const { return m_deadline.isActive(); }

    /// Gives up the board before it, if that is not done. One of the two signals follows, unless stop() comes first.
    void analyse(const Board& board);

    /// Ends the child at once, which frees its memory too.
    void stop();

signals:
    void solved(const madang::bridge::Analysis& analysis);
    void failed(madang::bridge::Analyst::Failure failure);

private:
    void readAnswer(const QByteArray& line);
    void fail(Failure failure);

    DdsProcess m_process;
    QTimer m_deadline;
};

QString describe(Analyst::Failure failure);
QString describeMissingDds();

} // namespace madang::bridge
