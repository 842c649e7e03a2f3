madang_library(tilt_words LINKS tilt_model)
