madang_library(editor_view WIDGETS FORMS editor LINKS editor_words tilt_view Qt6::Svg)
madang_resources(editor_view editor *.svg *.md)
