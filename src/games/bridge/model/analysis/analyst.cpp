#include "games/bridge/model/analysis/analyst.h"

#include <QCoreApplication>
#include <QJsonDocument>
#include <QProcess>
#include <QStandardPaths>

namespace madang::bridge {

QString Analyst::findHelper() {
    const QString here = QCoreApplication::applicationDirPath();
    return QStandardPaths::findExecutable("madang-dds", {here, here + "/" LIBEXEC_FROM_BIN});
}

Analyst::Analyst(QString helper, std::chrono::milliseconds patience, QObject* parent)
    : QObject(parent), m_helper(std::move(helper)) {
    m_deadline.setSingleShot(true);
    m_deadline.setTimerType(Qt::PreciseTimer);
    m_deadline.setInterval(patience);
    connect(&m_deadline, &QTimer::timeout, this, [this] { fail(Failure::TooSlow); });
}

Analyst::~Analyst() {
    stop();
    for (QProcess* dying : findChildren<QProcess*>())
        dying->waitForFinished();
}

void Analyst::analyse(const Board& board) {
    if (isBusy())
        stop();
    if (!m_child) {
        m_child = new QProcess(this);
        m_child->setStandardErrorFile(QProcess::nullDevice());
        connect(m_child, &QProcess::readyRead, this, &Analyst::readAnswer);
        const auto died = [this, child = m_child] {
            if (child != m_child)
                return;
            if (isBusy())
                fail(Failure::Crashed);
            else
                stop();
        };
        connect(m_child, &QProcess::finished, this, died);
        // Queued, because a failure to start can be reported before start() returns.
        connect(m_child, &QProcess::errorOccurred, this, died, Qt::QueuedConnection);
        m_child->start(m_helper, {});
    }
    m_deadline.start();
    if (m_child->isOpen())
        m_child->write(QJsonDocument(toJson(Board{board.number, board.dealer, board.vulnerability, board.deal}))
                           .toJson(QJsonDocument::Compact) +
                       '\n');
}

void Analyst::stop() {
    m_deadline.stop();
    QProcess* child = std::exchange(m_child, nullptr);
    if (!child)
        return;
    child->disconnect(this);
    connect(child, &QProcess::finished, child, &QObject::deleteLater);
    if (child->state() == QProcess::NotRunning)
        child->deleteLater();
    else
        child->kill();
}

void Analyst::readAnswer() {
    if (!m_child->canReadLine() || !isBusy())
        return;
    std::optional<Analysis> analysis;
    try {
        analysis = analysisFrom(QJsonDocument::fromJson(m_child->readLine()).object());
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
