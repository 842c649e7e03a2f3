madang_library(bridge_words LINKS bridge_model)
