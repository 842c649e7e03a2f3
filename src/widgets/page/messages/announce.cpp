#include "widgets/page/messages/announce.h"

#include "widgets/board/board_widget.h"

namespace madang {

void announce(QWidget& source, const QString& news) {
    if (!source.isVisible() || news.isEmpty())
        return;
    // A reader speaks a change in the description of whatever has the focus. Qt has no better way before 6.8.
    if (auto* board = qobject_cast<BoardWidget*>(source.window()->focusWidget()))
        board->setAccessibleDescription(news);
}

} // namespace madang
