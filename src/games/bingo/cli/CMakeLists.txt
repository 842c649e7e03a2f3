madang_library(bingo_cli LINKS bingo_model cli)
