madang_library(widgets WIDGETS FORMS common/widgets LINKS core Qt6::PrintSupport)
madang_resources(widgets common icons/*.svg faces/*.svg)

# Without OpenAL Soft, Madang is silent.
find_package(OpenAL)
if(OPENAL_FOUND)
    target_include_directories(widgets SYSTEM PRIVATE ${OPENAL_INCLUDE_DIR})
    target_link_libraries(widgets PRIVATE ${OPENAL_LIBRARY})
    target_compile_definitions(widgets PRIVATE MADANG_HAS_OPENAL)
endif()
