madang_library(tilt_view FORMS tilt/tilt_panel tilt/numbers_dialog tilt/random_dialog LINKS tilt_model widgets)
