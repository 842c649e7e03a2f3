# Without Qt WebSockets or qrcodegen, Madang has no Invite.
option(MADANG_WITH_PHONES "Let phones join, if Qt WebSockets and qrcodegen are installed" ON)

find_library(QRCODEGEN_LIBRARY qrcodegencpp)
find_path(QRCODEGEN_INCLUDE_DIR qrcodegen/qrcodegen.hpp)
if(NOT (MADANG_WITH_PHONES AND TARGET Qt6::WebSockets AND QRCODEGEN_LIBRARY AND QRCODEGEN_INCLUDE_DIR))
    message(NOTICE "Building without Qt WebSockets or qrcodegen: phones cannot be invited.")
    return()
endif()

madang_library(phones LINKS core Qt6::WebSockets ${QRCODEGEN_LIBRARY})
target_include_directories(phones SYSTEM PRIVATE ${QRCODEGEN_INCLUDE_DIR})
# Without it, the screen may blank while guests play.
target_link_libraries(phones PUBLIC $<TARGET_NAME_IF_EXISTS:Qt6::DBus>)
madang_resources(phones common phones/*)
