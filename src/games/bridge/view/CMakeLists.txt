madang_library(bridge_view WIDGETS FORMS bridge LINKS bridge_words widgets)
madang_resources(bridge_view bridge *.svg *.md)
