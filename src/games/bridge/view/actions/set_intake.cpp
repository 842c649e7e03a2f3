#include "games/bridge/view/actions/set_intake.h"

#include "games/bridge/view/actions/undo_notice.h"
#include "games/bridge/view/set/deal_dialog.h"
#include "games/bridge/view/set/skipped_boards.h"
#include "widgets/page/dialogs.h"

#include <QClipboard>
#include <QGuiApplication>

namespace madang::bridge {

SetIntake::SetIntake(BridgeModel& bridge, DocumentFiles& files, Records& records, Page& page)
    : m_bridge(bridge), m_files(files), m_records(records), m_page(page) {
    connect(&bridge.dealer(), &SetDealer::dealt, this, &SetIntake::noteDealt);
    connect(&bridge.dealer(), &SetDealer::refused, this, [this](const Clash& clash) {
        m_page.say({Tone::Bad, [clash] { return describe(clash); }});
    });
    connect(&bridge.document(), &SetDocument::overfilled, this, [this] {
        m_page.say({Tone::Bad, [] { return describe(BoardFileError{BoardFileError::Kind::TooManyBoards}); }});
    });
    connect(&bridge.document(), &SetDocument::boardsSkipped, this,
            [this](const QList<Skipped>& skipped, const QList<Omission>& omissions) {
                m_page.say(noticeOfSkipped(skipped, omissions, &m_page));
            });
}

void SetIntake::dealLikeTheLast() {
    dealNewSet(m_bridge.preferences().request());
}

void SetIntake::dealNewSet(const DealRequest& request) {
    m_files.onceSafeToReplace([this, request] {
        m_replacesSet = m_bridge.document().isUnsaved() && m_bridge.document().boardCount() > 1;
        m_bridge.dealer().deal(request);
    });
}

void SetIntake::undo() {
    SetDocument& document = m_bridge.document();
    const auto goBack = [&document] { document.undo(); };
    if (document.undoStep() != Model::Step::NewGame)
        return goBack();
    if (!document.hasUndoneWork())
        return m_files.onceSafeToReplace(goBack);
    askQuestion(
        &m_page, tr("Go back to the earlier set?"),
        tr("You have undone changes to this one that were never saved. They are lost if you change the earlier set."),
        {{tr("&Go back"), goBack, true}});
}

void SetIntake::redo() {
    SetDocument& document = m_bridge.document();
    if (document.redoStep() == Model::Step::NewGame)
        m_files.onceSafeToReplace([&document] { document.redo(); });
    else
        document.redo();
}

void SetIntake::askToDeal(Into into) {
    const bool adds = into == Into::ThisSet && m_bridge.document().board();
    auto* dialog = new DealDialog(m_bridge.preferences(), adds, &m_page);
    openDialog(dialog, [this, dialog, into] {
        if (into == Into::NewSet)
            dealNewSet(dialog->request());
        else
            m_bridge.dealer().deal(dialog->request(), into);
    });
}

void SetIntake::noteDealt(int count, const Brief& brief) {
    m_records.addToTally(brief.allowsAnyDeal() ? freeBoardsTally : chosenBoardsTally, count);
    if (m_bridge.document().set().isEdit)
        return;
    m_records.addToTally(setsTally, 1);
    if (m_replacesSet)
        m_page.say(noticeWithUndo([] { return tr("This is a new set. Undo brings back the boards that were here."); },
                                  m_bridge));
}

void SetIntake::paste(Into into) {
    const QString text = QGuiApplication::clipboard()->text();
    m_pasting.startOn(
        text.size(), [text](const Job::Context&) { return readBoards(text); },
        [this, into](const BoardsRead& read) {
            if (read && into == Into::ThisSet)
                return m_bridge.document().load(*read, into);
            if (read)
                return m_files.onceSafeToReplace([this, read] { m_bridge.document().load(*read, Into::NewSet); });
            const Phrase why = [error = read.error()] {
                return tr("The text was not pasted. %1").arg(describe(error));
            };
            m_page.say({Tone::Bad, why});
        });
}

void SetIntake::askToAddFile() {
    m_files.askToAppend({tr("Bridge boards (*.pbn *.lin)"), tr("All files (*)")});
}

} // namespace madang::bridge
