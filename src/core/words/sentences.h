#pragma once

#include <QStringList>

namespace madang {

/// One after another, with a space where the language has one.
QString runTogether(const QStringList& sentences);

} // namespace madang
