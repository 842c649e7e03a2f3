madang_library(dice_view FORMS dice_panel dice_stage LINKS dice_model widgets)
