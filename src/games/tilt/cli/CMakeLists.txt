madang_library(tilt_cli LINKS tilt_words cli)
