madang_library(widgets FORMS common/game_page common/table_dialog common/seat_row LINKS core Qt6::Widgets)
