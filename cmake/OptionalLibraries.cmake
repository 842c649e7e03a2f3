# A compiler, CMake and Qt are enough. Each of these libraries adds something if it is found, as optional::<name>.
option(MADANG_OPTIONAL_LIBRARIES "Use the optional libraries that are installed" ON)
option(MADANG_WITH_DDS "Analyse bridge deals with DDS, if it is installed" ON)
option(MADANG_WITH_PHONES "Let phones join, if Qt WebSockets and qrcodegen are installed" ON)

find_package(PkgConfig QUIET)
set(left_out "")
set(left_out_summary "")

# madang_optional(<name> <what it is for> HEADER <file> [FOLDERS <folder>...] NAMES <library>... [IF <condition>...])
#
# The first of the names is also its pkg-config name. The folders are those below include/ where the header may be.
function(madang_optional name use)
    cmake_parse_arguments(PARSE_ARGV 2 arg "" "HEADER" "FOLDERS;NAMES;IF")
    if(MADANG_OPTIONAL_LIBRARIES AND (${arg_IF}))
        if(PKG_CONFIG_FOUND AND NOT CMAKE_CROSSCOMPILING)
            list(GET arg_NAMES 0 module)
            pkg_check_modules(${name}_pc QUIET ${module})
        endif()
        # The OpenAL that macOS brings is not OpenAL Soft.
        set(CMAKE_FIND_FRAMEWORK NEVER)
        find_library(${name}_LIBRARY NAMES ${arg_NAMES} HINTS ${${name}_pc_LIBRARY_DIRS})
        find_path(${name}_INCLUDE_DIR ${arg_HEADER} HINTS ${${name}_pc_INCLUDE_DIRS} PATH_SUFFIXES ${arg_FOLDERS})
        if(${name}_LIBRARY AND ${name}_INCLUDE_DIR)
            add_library(optional::${name} UNKNOWN IMPORTED)
            string(TOUPPER MADANG_HAS_${name} macro)
            set_target_properties(optional::${name} PROPERTIES IMPORTED_LOCATION ${${name}_LIBRARY}
                INTERFACE_INCLUDE_DIRECTORIES ${${name}_INCLUDE_DIR} INTERFACE_COMPILE_DEFINITIONS ${macro})
            return()
        endif()
    endif()
    set(left_out "${left_out} ${name}" PARENT_SCOPE)
    set(left_out_summary "${left_out_summary}\n  ${use}" PARENT_SCOPE)
endfunction()

madang_optional(openal "sound, which needs OpenAL Soft" HEADER alext.h FOLDERS AL NAMES openal OpenAL32 IF TRUE)
madang_optional(qrcodegen "phones, which need Qt WebSockets and qrcodegen" HEADER qrcodegen.hpp FOLDERS qrcodegen
    NAMES qrcodegencpp nayuki-qr-code-generator IF MADANG_WITH_PHONES AND TARGET Qt6::WebSockets)
madang_optional(dds "bridge analysis and the Expert's card play, which need DDS" HEADER dll.h FOLDERS dds NAMES dds
    IF MADANG_WITH_DDS)
madang_optional(csv "word lists with quoted cells, which need libcsv" HEADER csv.h NAMES csv IF TRUE)
