#pragma once

#include <QString>

namespace madang::bridge {

/// A regular expression for the start of a deal in a web address, as BBO's handviewer writes them.
constexpr auto dealLinkSign = R"([?&](?:lin=|[nesw]=[shdc]))";

/// A key of Madang's own, whose value names a part of a link that LIN has no key for.
constexpr auto otherLinkPartKey = "zz";

/// The text with each line that holds such a link turned into LIN. Lines keep their numbers.
QString withLinksAsLin(QStringView text);

} // namespace madang::bridge
