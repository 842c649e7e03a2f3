madang_library(widgets WIDGETS FORMS common/widgets LINKS core Qt6::PrintSupport)
madang_resources(widgets common icons/*.svg faces/*.svg)

# Without OpenAL Soft, Madang is silent.
find_package(OpenAL)
if(OPENAL_FOUND)
    target_include_directories(widgets SYSTEM PRIVATE ${OPENAL_INCLUDE_DIR})
    target_link_libraries(widgets PRIVATE ${OPENAL_LIBRARY})
    # Only for the file that asks, so that the others can share the precompiled headers.
    set_source_files_properties(sound/audio_device.cpp PROPERTIES
        COMPILE_DEFINITIONS MADANG_HAS_OPENAL SKIP_PRECOMPILE_HEADERS ON)
endif()
