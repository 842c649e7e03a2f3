madang_library(widgets FORMS game_page LINKS core Qt6::Widgets)
