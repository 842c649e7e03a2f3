madang_library(race_words LINKS race_model)
