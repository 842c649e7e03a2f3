madang_library(bingo_view FORMS bingo_panel LINKS bingo_model widgets)
