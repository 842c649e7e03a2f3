#pragma once

namespace madang {

/// Shows every BoardWidget to screen readers as a group of its spots. It may be called again.
void installBoardAccessibility();

} // namespace madang
