file(GLOB_RECURSE translated_sources CONFIGURE_DEPENDS
    ${PROJECT_SOURCE_DIR}/src/*.cpp ${PROJECT_SOURCE_DIR}/src/*.h ${PROJECT_SOURCE_DIR}/ui/*.ui)

# It holds only the compiled translations. Every game is read, whichever are built.
add_library(translations STATIC ${PROJECT_BINARY_DIR}/empty.cpp)
target_link_libraries(translations PRIVATE Qt6::Core)

# Without INCLUDE_DIRECTORIES, lupdate drops namespaces from contexts and the text silently stays English.
qt_add_translations(translations
    TS_FILES madang_ko.ts madang_zh_CN.ts madang_en.ts
    SOURCES ${translated_sources}
    INCLUDE_DIRECTORIES ${PROJECT_SOURCE_DIR}/src
    LUPDATE_OPTIONS -no-obsolete -locations none
    LRELEASE_OPTIONS -silent)
