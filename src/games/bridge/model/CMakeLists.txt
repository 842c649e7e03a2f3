madang_library(bridge_model LINKS core)
madang_resources(bridge_model bridge agreements/*.txt)
file(RELATIVE_PATH libexec ${CMAKE_INSTALL_FULL_BINDIR} ${CMAKE_INSTALL_PREFIX}/${helper_folder})
target_compile_definitions(bridge_model PRIVATE LIBEXEC_FROM_BIN="${libexec}")
