madang_library(core LINKS Qt6::Core Qt6::Concurrent)
target_compile_definitions(core PUBLIC MADANG_VERSION="${PROJECT_VERSION}")
