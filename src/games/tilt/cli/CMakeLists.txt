madang_library(tilt_cli LINKS tilt_model cli)
