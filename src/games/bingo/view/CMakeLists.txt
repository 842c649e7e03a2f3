madang_library(bingo_view FORMS bingo/bingo_panel bingo/bingo_options_dialog bingo/arrange_dialog LINKS bingo_model widgets)
