madang_library(core LINKS Qt6::Core Qt6::Concurrent)
target_compile_definitions(core PUBLIC MADANG_VERSION="${PROJECT_VERSION}")
if(WIN32)
    # Windows' headers define macros with everyday names, which must not reach the rest of a batch.
    set_source_files_properties(system/windows.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
endif()
