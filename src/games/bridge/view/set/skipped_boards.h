#pragma once

#include "games/bridge/model/formats/board_file.h"
#include "widgets/page/messages/notice_bar.h"

namespace madang::bridge {

/// Names the first few boards and other things that a reader left out, and offers a list of them all in a dialog over
/// the page.
Notice noticeOfSkipped(const QList<Skipped>& skipped, const QList<Omission>& omissions, QWidget* page);

} // namespace madang::bridge
