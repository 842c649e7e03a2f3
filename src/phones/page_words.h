#pragma once

#include <QByteArray>

namespace madang::phones {

/// The page's own words in every language, and the faces, as JSON that is safe inside a script element.
QByteArray pageWords();

} // namespace madang::phones
