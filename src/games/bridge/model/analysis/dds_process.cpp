#include "games/bridge/model/analysis/dds_process.h"

#include <QCoreApplication>
#include <QProcess>
#include <QStandardPaths>
#include <utility>

namespace madang::bridge {

QString DdsProcess::findProgram() {
    const QString here = QCoreApplication::applicationDirPath();
    return QStandardPaths::findExecutable("madang-dds", {here, here + "/" LIBEXEC_FROM_BIN});
}

DdsProcess::DdsProcess(QString program, QStringList arguments, QObject* parent)
    : QObject(parent), m_program(std::move(program)), m_arguments(std::move(arguments)) {}

DdsProcess::~DdsProcess() {
    stop();
    for (QProcess* dying : findChildren<QProcess*>())
        dying->waitForFinished();
}

void DdsProcess::start() {
    m_child = new QProcess(this);
    m_child->setStandardErrorFile(QProcess::nullDevice());
    connect(m_child, &QProcess::readyRead, this, [this] {
        if (!m_busy || !m_child->canReadLine())
            return;
        m_busy = false;
        emit answered(m_child->readLine());
    });
    const auto noteDeath = [this, child = m_child] {
        if (child != m_child)
            return;
        const bool wasAsked = m_busy;
        stop();
        if (wasAsked)
            emit died();
    };
    connect(m_child, &QProcess::finished, this, noteDeath);
    // Queued, because a failure to start can be reported before start() returns.
    connect(m_child, &QProcess::errorOccurred, this, noteDeath, Qt::QueuedConnection);
    m_child->start(m_program, m_arguments);
}

void DdsProcess::ask(const QByteArray& line) {
    if (m_busy)
        stop();
    if (!m_child)
        start();
    m_busy = true;
    if (m_child->isOpen())
        m_child->write(line + '\n');
}

void DdsProcess::stop() {
    m_busy = false;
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

} // namespace madang::bridge
