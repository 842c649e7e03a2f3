#pragma once

#include "core/model.h"
#include "widgets/page/messages/notice_bar.h"

namespace madang::bridge {

/// Tells of a change that may not have been meant, and offers to take it back.
Notice noticeWithUndo(const Phrase& text, Model& model);

} // namespace madang::bridge
