#pragma once

#include <QString>

namespace madang::bridge {

/// A regular expression for the start of a deal in a web address, as BBO's handviewer writes them.
constexpr auto dealLinkSign = R"([?&](?:lin=|[nesw]=[shdc]))";

/// The text with each line that holds such a link turned into LIN. Lines keep their numbers.
QString withLinksAsLin(QStringView text);

} // namespace madang::bridge
