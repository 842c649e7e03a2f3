madang_library(dice_view FORMS dice/dice_panel dice/dice_stage LINKS dice_model widgets)
