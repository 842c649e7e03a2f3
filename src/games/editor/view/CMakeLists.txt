madang_library(editor_view FORMS editor/editor_panel LINKS editor_model tilt_view)
