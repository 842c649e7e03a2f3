#include "games/bridge/model/analysis/analyst.h"

#include <QJsonDocument>

namespace madang::bridge {

Analyst::Analyst(QString helper, std::chrono::milliseconds patience, QObject* parent)
    : QObject(parent), m_process(std::move(helper), {}, this) {
    m_deadline.setSingleShot(true);
    m_deadline.setTimerType(Qt::PreciseTimer);
    m_deadline.setInterval(patience);
    connect(&m_deadline, &QTimer::timeout, this, [this] { fail(Failure::TooSlow); });
    connect(&m_process, &DdsProcess::answered, this, &Analyst::readAnswer);
    connect(&m_process, &DdsProcess::died, this, [this] { fail(Failure::Crashed); });
}

void Analyst::analyse(const Board& board) {
    m_deadline.start();
    m_process.ask(QJsonDocument(toJson(Board{board.number, board.dealer, board.vulnerability, board.deal}))
                      .toJson(QJsonDocument::Compact));
}

void Analyst::stop() {
    m_deadline.stop();
    m_process.stop();
}

void Analyst::readAnswer(const QByteArray& line) {
    std::optional<Analysis> analysis;
    try {
        analysis = analysisFrom(QJsonDocument::fromJson(line).object());
    } catch (const json::Damaged&) {
        return fail(Failure::Crashed);
    }
    m_deadline.stop();
    emit solved(*analysis);
}

void Analyst::fail(Failure failure) {
    stop();
    emit failed(failure);
}

QString describe(Analyst::Failure failure) {
    return failure == Analyst::Failure::TooSlow ? Analyst::tr("This board was not solved within a minute.")
                                                : Analyst::tr("The solver failed on this board.");
}

QString describeMissingDds() {
    return Analyst::tr("There is no analysis, because Madang was built without the DDS library.");
}

} // namespace madang::bridge
