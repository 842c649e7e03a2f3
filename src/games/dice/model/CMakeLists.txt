madang_library(dice_model LINKS core)
