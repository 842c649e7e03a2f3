madang_library(widgets WIDGETS FORMS common/widgets LINKS core Qt6::PrintSupport)
madang_resources(widgets common icons/*.svg faces/*.svg)
target_link_libraries(widgets PRIVATE $<TARGET_NAME_IF_EXISTS:optional::openal>)
