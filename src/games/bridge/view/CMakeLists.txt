madang_library(bridge_view WIDGETS FORMS bridge LINKS bridge_model widgets Qt6::PrintSupport)
madang_resources(bridge_view bridge *.svg *.md)
