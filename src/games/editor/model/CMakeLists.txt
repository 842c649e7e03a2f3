madang_library(editor_model LINKS tilt_model)
