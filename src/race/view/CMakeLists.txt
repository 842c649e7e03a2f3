madang_library(race_view FORMS race_panel LINKS race_model widgets)
