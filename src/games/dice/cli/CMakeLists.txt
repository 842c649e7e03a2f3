madang_library(dice_cli LINKS dice_model cli)
