madang_library(widgets FORMS game_page table_dialog seat_row LINKS core Qt6::Widgets)
