#include "support/document_kit.h"
#include "support/suite.h"

#include <QDir>
#include <QFileDialog>
#include <QMessageBox>
#include <QPushButton>

using namespace madang;
using namespace madang::test;

namespace {

/// Someone who works on one kind of document at random, and remembers the last thing that they typed.
class Worker {
public:
    Worker(const DocumentKit& kit, std::uint64_t seed) : m_kit(kit), m_chance(seed), m_app(kit.tab) {
        pressAny(kit.keysFirst);
        open();
    }

    const QStringList& steps() const { return m_steps; }

    void step() {
        using Step = void (Worker::*)();
        constexpr std::array<Step, 13> all{
            &Worker::type, &Worker::type,           &Worker::type,      &Worker::open,   &Worker::replace,
            &Worker::undo, &Worker::redo,           &Worker::save,      &Worker::readAs, &Worker::changeOutside,
            &Worker::quit, &Worker::fillOrFreeDisk, &Worker::deleteData};
        (this->*m_chance.pick(all))();
        answerQuestions();
        if (isInAFile())
            m_work.clear();
    }

    /// It is in the window, unless it is in a file or was given up.
    bool keepsWork() const { return m_work.isEmpty() || m_work == m_kit.markIn(m_app.page().model()); }

private:
    QString newMark() { return QString("mark%1x").arg(m_steps.size()); }
    QString newPath() const { return m_app.path(QString("files/%1.%2").arg(m_steps.size()).arg(m_kit.suffix)); }
    QFileInfoList allFiles() const { return QDir(m_app.path("files")).entryInfoList(QDir::Files); }

    bool isInAFile() const {
        return std::ranges::any_of(
            allFiles(), [this](const QFileInfo& file) { return contentOf(file.filePath()).contains(m_work.toUtf8()); });
    }

    void pressAny(const QString& keys) const {
        if (!keys.isEmpty())
            m_app.press(keys);
    }

    /// Other programs have a disk with room.
    void putFromOutside(const QString& path) {
        const bool wasFull = m_fullDisk.has_value();
        m_fullDisk.reset();
        put(path, m_kit.fileWith("outside" + newMark()));
        if (wasFull)
            m_fullDisk.emplace();
    }

    void type() {
        m_steps << "type";
        if (m_kit.markIn(m_app.page().model()).isEmpty())
            return open();
        m_work = newMark();
        m_kit.type(m_app.page().model(), m_work);
    }

    void open() {
        m_steps << "open";
        putFromOutside(newPath());
        m_app.drop(newPath());
        m_app.finishWork();
    }

    void replace() {
        m_steps << "replace";
        pressAny(m_kit.keysToReplace);
    }

    /// Taking back one's own typing gives it up. Going to another document does not.
    void undo() {
        m_steps << "undo";
        if (m_app.page().model().undoStep() == Model::Step::Move && m_kit.markIn(m_app.page().model()) == m_work)
            m_work.clear();
        m_app.press("Ctrl+Z");
    }

    void redo() {
        m_steps << "redo";
        m_app.press("Ctrl+Y");
    }

    void save() {
        m_steps << "save";
        m_app.press("Ctrl+S");
    }

    void readAs() {
        m_steps << "read as";
        m_app.trigger("readAsAction");
    }

    void changeOutside() {
        m_steps << "change outside";
        for (const QFileInfo& file : allFiles())
            putFromOutside(file.filePath());
        m_app.letTimePass();
        if (m_app.notices().contains("changed outside") && m_chance.below(2) == 0) {
            m_steps << "Use that version";
            m_work.clear();
            m_app.follow("Use that version");
        }
    }

    void fillOrFreeDisk() {
        m_steps << (m_fullDisk ? "free the disk" : "fill the disk");
        m_app.finishWork();
        if (m_fullDisk || !FullDisk::isPossible())
            m_fullDisk.reset();
        else
            m_fullDisk.emplace();
    }

    void deleteData() {
        m_steps << "delete the saves";
        QDir(m_app.path("data/saves")).removeRecursively();
    }

    /// With something else in front of the document.
    void quit() {
        m_steps << "quit";
        if (m_kit.markIn(m_app.page().model()).isEmpty())
            return;
        pressAny(m_kit.keysToHide);
        m_app.window().close();
        answerQuestions();
        if (!m_app.window().isVisible()) {
            m_app.quit();
            m_fullDisk.reset();
            m_app.launch();
        }
        m_app.clickTab(m_kit.tab);
        if (m_kit.markIn(m_app.page().model()).isEmpty())
            open(); // the saves were deleted, with no work in them
        else
            pressAny(m_kit.keysToShow);
    }

    void answerQuestions() {
        for (m_app.finishWork(); WindowDriver::dialog(); m_app.finishWork()) {
            auto* question = qobject_cast<QMessageBox*>(WindowDriver::dialog());
            if (question) {
                const QString answer = m_chance.pick(question->buttons())->text().remove('&');
                m_steps << answer;
                if (QStringList{"Don't save", "Quit anyway", "Use that version", "Read it again"}.contains(answer))
                    m_work.clear();
                m_app.answer(answer);
            } else if (m_chance.below(4) == 0) {
                m_steps << "cancel";
                m_app.press("Esc");
            } else if (qobject_cast<QFileDialog*>(WindowDriver::dialog())) {
                m_steps << "name the file";
                m_app.pickFile(newPath());
            } else {
                m_steps << "go on";
                WindowDriver::dialog()->accept();
            }
        }
    }

    DocumentKit m_kit;
    Chance m_chance;
    WindowDriver m_app;
    std::optional<FullDisk> m_fullDisk;
    QString m_work; ///< typed, and neither saved nor given up
    QStringList m_steps;
};

} // namespace

/// MADANG_DOCUMENT_SEED asks for another run.
class UnsavedWorkTest : public QObject {
    Q_OBJECT

private slots:
    void typedWorkIsKeptOrGivenUpByAnAnswer() {
        for (const DocumentKit& kit : std::as_const(documentKits())) {
            Worker worker(kit, qEnvironmentVariableIntValue("MADANG_DOCUMENT_SEED"));
            while (worker.steps().size() < 150) {
                worker.step();
                QVERIFY2(worker.keepsWork(),
                         qPrintable(kit.tab + (": " + worker.steps().mid(worker.steps().size() - 25).join(", "))));
            }
        }
    }

    void quittingOnAFullDiskAsksAboutWorkThatIsOutOfSight() {
        if (!FullDisk::isPossible())
            QSKIP("A full disk cannot be imitated here");
        for (const DocumentKit& kit : std::as_const(documentKits())) {
            const WindowDriver app(kit.tab);
            openAFile(app, kit);
            const FullDisk full;
            kit.type(app.page().model(), "typed");
            app.press(kit.keysToHide);
            QVERIFY2(!app.window().close(), kit.tab);
            QVERIFY(WindowDriver::allTexts(*app.dialog()).join(' ').contains("lose your unsaved work"));
        }
    }

    void ctrlSSavesToTheFileWithoutAQuestion() {
        for (const DocumentKit& kit : std::as_const(documentKits())) {
            const WindowDriver app(kit.tab);
            const QString file = openAFile(app, kit);
            kit.type(app.page().model(), "typed");
            app.press(kit.keysToHide);
            app.clickTab(kit.tab);
            app.press("Ctrl+S");
            app.finishWork();
            QVERIFY2(!app.dialog() && contentOf(file).contains("typed"), kit.tab);
        }
    }

    void deletingAnotherCopysSavesWarnsOfItsWork() {
        for (const DocumentKit& kit : std::as_const(documentKits())) {
            for (const bool hasWork : {false, true}) {
                WindowDriver app(kit.tab);
                openAFile(app, kit);
                if (hasWork)
                    kit.type(app.page().model(), "typed");
                app.quit();
                const QString save = QString(kit.tab) + ".json";
                put(app.path("data/saves/copy-2/" + save), contentOf(app.path("data/saves/" + save)));
                app.launch();
                app.follow("Delete them…");
                QCOMPARE(WindowDriver::allTexts(*app.dialog()).join(' ').contains("saved nowhere else"), hasWork);
            }
        }
    }

private:
    static QString openAFile(const WindowDriver& app, const DocumentKit& kit) {
        if (*kit.keysFirst != '\0')
            app.press(kit.keysFirst);
        QString path = app.path(QString("a.") + kit.suffix);
        put(path, kit.fileWith("stored"));
        app.drop(path);
        app.finishWork();
        return path;
    }
};

MADANG_SUITE(UnsavedWorkTest)
#include "unsaved_work_test.moc"
