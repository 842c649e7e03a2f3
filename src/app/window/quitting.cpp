#include "app/window/quitting.h"

#include "app/window/game_tabs.h"
#include "core/words/sentences.h"
#include "widgets/page/dialogs.h"
#include "widgets/page/messages/notice_bar.h"

#include <QApplication>
#include <QCloseEvent>

namespace madang {

Quitting::Quitting(QWidget& window, GameTabs& tabs, NoticeBar& notice)
    : m_window(window), m_tabs(tabs), m_notice(notice) {
    connect(&tabs, &GameTabs::documentChanged, this, &Quitting::quitIfDone, Qt::QueuedConnection);
}

void Quitting::answer(QCloseEvent& event) {
    if (isWorking() && !m_confirmed) {
        event.ignore();
        waitForWork();
        return;
    }

    // Unsaved documents come back at the next launch, so there is something to ask only if that cannot work.
    const bool workIsKept = m_tabs.keepWork();
    if (workIsKept || m_confirmed)
        return;
    event.ignore();
    askQuestion(&m_window, tr("Quit and lose your unsaved work?"), tr("Madang could not keep it for the next launch."),
                {{tr("Quit anyway"), [this] { quitAnyway(); }, true}});
}

bool Quitting::isWorking() const {
    return std::ranges::any_of(m_tabs.all(),
                               [](const PageTab* tab) { return tab->page() && tab->page()->isWorking(); });
}

void Quitting::waitForWork() {
    m_quitsWhenDone = true;
    const Phrase text = [this] {
        QStringList lines{tr("Madang will close as soon as it has finished saving or printing.")};
        for (const PageTab* tab : m_tabs.all()) {
            if (tab->page() && tab->page()->isWorking())
                lines << tab->page()->describeWork();
        }
        return runTogether(lines);
    };
    m_notice.say({Tone::Info,
                  text,
                  {{[] { return tr("Stay open"); }, [this] { m_quitsWhenDone = false; }},
                   {[] { return tr("Stop and quit"); }, [this] { quitAnyway(); }}}});
}

void Quitting::quitIfDone() {
    if (!m_quitsWhenDone)
        return;
    if (isWorking())
        return m_notice.reword();
    m_quitsWhenDone = false;
    m_notice.clear();
    // The work may have ended in a question or a failure, which must be seen.
    const bool failed = std::ranges::any_of(m_window.findChildren<NoticeBar*>(), &NoticeBar::showsFailure);
    if (!QApplication::activeModalWidget() && !failed)
        m_window.close();
}

void Quitting::quitAnyway() {
    m_confirmed = true;
    m_window.close();
}

} // namespace madang
