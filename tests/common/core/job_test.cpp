#include "core/job.h"
#include "support/suite.h"

#include <QThreadPool>

using namespace madang;

class JobTest : public QObject {
    Q_OBJECT

private slots:
    void onlyTheLatestAnswerArrives() {
        Job job;
        QList<int> answers;
        const auto note = [&](int answer) { answers.append(answer); };
        job.start([](const Job::Context&) { return 1; }, note);
        QThreadPool::globalInstance()->waitForDone(); // the first answer is already on its way
        job.start([](const Job::Context&) { return 2; }, note);
        QTRY_VERIFY(!job.isRunning());
        QCOMPARE(answers, QList{2});
    }

    void workSeesThatItIsCancelled() {
        Job job;
        bool started = false;
        bool answered = false;
        job.start(
            [&started](const Job::Context& context) {
                context.post([&started] { started = true; });
                while (!context.cancelled())
                    QThread::msleep(1);
                return 0;
            },
            [&](int) { answered = true; });
        QTRY_VERIFY(started);
        job.cancel();
        QVERIFY(QThreadPool::globalInstance()->waitForDone(60'000));
        QCoreApplication::processEvents();
        QVERIFY(!answered);
    }
};

MADANG_SUITE(JobTest)
#include "job_test.moc"
