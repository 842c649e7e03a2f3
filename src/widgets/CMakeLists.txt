madang_library(widgets WIDGETS FORMS common/widgets LINKS core)
