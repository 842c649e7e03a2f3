#include "core/documents/errands.h"

namespace madang {

void Errands::report(const Progress& progress) {
    m_progress = progress;
    emit progressed();
}

void Errands::stop() {
    if (!m_progress.canStop)
        return;
    m_job.cancel();
    startNext();
}

void Errands::startNext() {
    if (m_job.isRunning())
        return;
    if (!m_waiting.isEmpty())
        m_waiting.takeFirst()();
    report({});
}

} // namespace madang
