madang_library(dice_view WIDGETS FORMS dice LINKS dice_words widgets)
madang_resources(dice_view dice *.svg *.md)
