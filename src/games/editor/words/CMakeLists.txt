madang_library(editor_words LINKS editor_model)
