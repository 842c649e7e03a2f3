madang_library(tilt_view FORMS tilt_panel numbers_dialog random_dialog LINKS tilt_model widgets)
