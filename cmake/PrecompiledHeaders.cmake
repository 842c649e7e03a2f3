# Reading Qt's headers is half of the build's time, so they are compiled once: Qt Core's for the models, and Qt
# Widgets' for the views. The linter goes without, and so finds missing includes.
set(core_headers algorithm array functional memory optional random variant vector
    QCoreApplication QDir QHash QJsonArray QJsonDocument QJsonObject QLocale QMap QObject QPoint QRegularExpression
    QThreadPool QTimer)
set(widgets_headers ${core_headers}
    QAction QApplication QCheckBox QComboBox QDialog QDialogButtonBox QHeaderView QKeyEvent QLabel QLayout QLineEdit
    QListView QMenu QPainter QPainterPath QPlainTextEdit QPushButton QScrollArea QSpinBox QVariantAnimation)

file(CONFIGURE OUTPUT empty.cpp CONTENT "// CMake wants a source file in every library.\n")
foreach(kind core widgets)
    add_library(${kind}_headers STATIC ${PROJECT_BINARY_DIR}/empty.cpp)
    set_target_properties(${kind}_headers PROPERTIES AUTOMOC OFF)
    list(TRANSFORM ${kind}_headers REPLACE ".+" "<\\0>")
    target_precompile_headers(${kind}_headers PRIVATE ${${kind}_headers})
endforeach()
target_link_libraries(core_headers PRIVATE Qt6::Core)
target_link_libraries(widgets_headers PRIVATE Qt6::Widgets)

# madang_precompile(<target> core|widgets)
function(madang_precompile target kind)
    if(NOT CMAKE_DISABLE_PRECOMPILE_HEADERS)
        target_precompile_headers(${target} REUSE_FROM ${kind}_headers)
    endif()
endfunction()
