madang_library(dice_view WIDGETS FORMS dice LINKS dice_model widgets)
madang_resources(dice_view dice *.svg *.md)
