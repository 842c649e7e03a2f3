madang_library(bingo_words LINKS bingo_model)
