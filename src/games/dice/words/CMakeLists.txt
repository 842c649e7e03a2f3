madang_library(dice_words LINKS dice_model)
