madang_library(widgets WIDGETS FORMS common/widgets LINKS core Qt6::PrintSupport)
