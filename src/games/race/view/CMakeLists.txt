madang_library(race_view FORMS race/race_panel LINKS race_model widgets)
