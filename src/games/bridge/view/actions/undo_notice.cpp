#include "games/bridge/view/actions/undo_notice.h"

#include <QCoreApplication>

namespace madang::bridge {
namespace {

struct UndoNoticeWords {
    Q_DECLARE_TR_FUNCTIONS(UndoNotice)
};

} // namespace

Notice noticeWithUndo(const Phrase& text, Model& model) {
    return {Tone::Info, text, {{[] { return UndoNoticeWords::tr("Undo", "an edit"); }, [&model] { model.undo(); }}}};
}

} // namespace madang::bridge
