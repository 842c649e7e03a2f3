# The installer and the zip hold all that Madang needs. The list is written out because windeployqt cannot run in a
# cross build.
install(FILES $<TARGET_RUNTIME_DLLS:madang> DESTINATION .)

foreach(plugin platforms/QWindowsIntegrationPlugin imageformats/QSvgPlugin iconengines/QSvgIconPlugin)
    cmake_path(GET plugin PARENT_PATH folder)
    cmake_path(GET plugin FILENAME target)
    install(FILES $<TARGET_FILE:Qt6::${target}> DESTINATION plugins/${folder})
endforeach()
file(CONFIGURE OUTPUT packaging/qt.conf CONTENT "[Paths]\nPrefix = .\n")
install(FILES ${PROJECT_BINARY_DIR}/packaging/qt.conf DESTINATION .)

find_path(QT_TRANSLATIONS_FOLDER qtbase_ko.qm NO_CMAKE_FIND_ROOT_PATH
    HINTS ${QT6_INSTALL_PREFIX}/${QT6_INSTALL_TRANSLATIONS} ${QT_HOST_PATH}/${QT6_HOST_INFO_TRANSLATIONSDIR})
if(QT_TRANSLATIONS_FOLDER)
    install(FILES ${QT_TRANSLATIONS_FOLDER}/qtbase_ko.qm ${QT_TRANSLATIONS_FOLDER}/qtbase_zh_CN.qm DESTINATION translations)
else()
    message(WARNING "Qt's translations were not found, so in the package its own buttons will be English.")
endif()

# An optional library's DLL is in bin/, beside the folder of its import library. A static one has none.
foreach(library IN ITEMS ${openal_LIBRARY} ${qrcodegen_LIBRARY} ${dds_LIBRARY} ${csv_LIBRARY})
    get_filename_component(folder ${library} DIRECTORY)
    get_filename_component(name ${library} NAME_WE)
    string(REGEX REPLACE "^lib" "" name ${name})
    file(GLOB dlls ${folder}/../bin/${name}*.dll ${folder}/../bin/lib${name}*.dll)
    install(FILES ${dlls} DESTINATION .)
endforeach()

if(MINGW)
    cmake_path(GET CMAKE_CXX_COMPILER PARENT_PATH compiler_folder)
    foreach(dll libstdc++-6.dll libgcc_s_seh-1.dll libwinpthread-1.dll)
        find_file(${dll}_FILE ${dll} HINTS ${compiler_folder} ${CMAKE_CXX_IMPLICIT_LINK_DIRECTORIES} NO_DEFAULT_PATH
            NO_CMAKE_FIND_ROOT_PATH)
        if(${dll}_FILE)
            install(PROGRAMS ${${dll}_FILE} DESTINATION .)
        endif()
    endforeach()
else()
    set(CMAKE_INSTALL_SYSTEM_RUNTIME_DESTINATION .)
    include(InstallRequiredSystemLibraries)
endif()
install(DIRECTORY docs/ DESTINATION docs)

set(CPACK_GENERATOR NSIS ZIP)
set(CPACK_NSIS_MUI_ICON ${desktop}/madang.ico)
# CPack's own installer script asks for an administrator, so it is given the one in this folder.
set(CPACK_MODULE_PATH ${CMAKE_CURRENT_LIST_DIR})
