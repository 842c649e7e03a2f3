madang_library(bingo_model LINKS core)
