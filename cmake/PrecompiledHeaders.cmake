# Reading Qt's headers is half of the build's time, so they are compiled once for each kind of code. The linter goes
# without, and so finds missing includes.

file(CONFIGURE OUTPUT empty.cpp CONTENT "// CMake wants a source file in every library.\n")

# madang_headers(<kind> [OPTIMISE <level>] LINKS <library>... HEADERS <header>...)
#
# Declares a kind of code. The level replaces that of every build type but Debug. It belongs to the kind because
# precompiled headers serve only code that is optimised as they were.
function(madang_headers kind)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "OPTIMISE" "LINKS;HEADERS")
    add_library(${kind}_headers STATIC EXCLUDE_FROM_ALL ${PROJECT_BINARY_DIR}/empty.cpp)
    target_link_libraries(${kind}_headers PRIVATE ${arg_LINKS})
    list(TRANSFORM arg_HEADERS REPLACE ".+" "<\\0>")
    target_precompile_headers(${kind}_headers PRIVATE ${arg_HEADERS})

    add_library(${kind}_options INTERFACE)
    target_link_libraries(${kind}_headers PRIVATE ${kind}_options)
    if(DEFINED arg_OPTIMISE AND NOT MSVC)
        target_compile_options(${kind}_options INTERFACE $<$<NOT:$<CONFIG:Debug>>:-O${arg_OPTIMISE}>)
    endif()
endfunction()

# madang_precompile(<target> <kind>)
function(madang_precompile target kind)
    target_link_libraries(${target} PRIVATE ${kind}_options)
    if(NOT CMAKE_DISABLE_PRECOMPILE_HEADERS)
        target_precompile_headers(${target} REUSE_FROM ${kind}_headers)
    endif()
endfunction()

set(core_headers algorithm array functional memory optional random variant vector
    QCoreApplication QDir QHash QJsonArray QJsonDocument QJsonObject QLocale QMap QObject QPoint QRegularExpression
    QThreadPool QTimer)
set(widgets_headers ${core_headers}
    QAction QApplication QCheckBox QComboBox QDialog QDialogButtonBox QHeaderView QKeyEvent QLabel QLayout QLineEdit
    QListView QMenu QPainter QPainterPath QPlainTextEdit QPushButton QScrollArea QSpinBox QVariantAnimation)

madang_headers(core LINKS Qt6::Core HEADERS ${core_headers})
# A view spends its time inside Qt, so optimising it further only lengthens the build.
madang_headers(widgets OPTIMISE 1 LINKS Qt6::Widgets HEADERS ${widgets_headers})
