#pragma once

#include "core/job.h"

#include <QList>

namespace madang {

/// Work that a person asked for, such as saving or printing. Unlike a Job's, one piece never displaces another: they
/// run in turn off the UI thread, and end only by finishing or by stop().
class Errands : public QObject {
    Q_OBJECT

public:
    /// How far the errand in hand has come. Both figures are 0 for one that has no pages.
    struct Progress {
        int pagesDone = 0;
        int pageCount = 0;
        bool canStop = false;
    };

    using QObject::QObject;

    /// As Job::start(), once the earlier errands are done.
    template <class Work, class Done>
    void add(Work work, Done done) {
        m_waiting.append([this, work = std::move(work), done = std::move(done)] {
            m_job.start(work, [this, done](const auto& result) {
                done(result);
                startNext();
            });
        });
        startNext();
    }

    bool isBusy() const { return m_job.isRunning(); }
    const Progress& progress() const { return m_progress; }

    /// For an errand to call through Job::Context::post.
    void report(const Progress& progress);

    /// Ends the errand in hand, if it has said that it can be stopped.
    void stop();

signals:
    void progressed();

private:
    void startNext();

    QList<std::function<void()>> m_waiting;
    Job m_job;
    Progress m_progress;
};

} // namespace madang
