if(NOT TARGET optional::qrcodegen)
    return()
endif()

madang_library(phones LINKS core Qt6::WebSockets)
target_link_libraries(phones PRIVATE optional::qrcodegen)
# Without it, a Linux screen may blank while guests play.
target_link_libraries(phones PUBLIC $<TARGET_NAME_IF_EXISTS:Qt6::DBus>)
madang_resources(phones common phones/*)
