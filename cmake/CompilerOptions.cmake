if(MSVC)
    add_compile_options(/utf-8 /bigobj /Zc:preprocessor)
else()
    # Fused multiply-add rounds differently, and a seed must give the same result on every processor.
    add_compile_options(-ffp-contract=off)
endif()

if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
    # GCC starts to collect its garbage at 128 MB, which a batch of sources passes at once.
    add_compile_options(--param=ggc-min-heapsize=786432)
endif()

if(MINGW)
    # A batch of sources has more sections than the usual object format allows.
    add_compile_options($<$<COMPILE_LANGUAGE:CXX>:-Wa,-mbig-obj>)
endif()

if(MADANG_STRICT AND MSVC)
    add_compile_options(/W4 /WX)
elseif(MADANG_STRICT)
    # Clang counts sign changes under -Wconversion and GCC does not. Both are held to GCC's meaning.
    add_compile_options(-Wall -Wextra -Wconversion -Wno-sign-conversion -Wshadow -Werror)
endif()

if(MADANG_SANITIZE AND MSVC)
    add_compile_options(/fsanitize=address)
elseif(MADANG_SANITIZE AND MINGW)
    message(FATAL_ERROR "MinGW has no sanitizers. Configure with -DMADANG_SANITIZE=OFF.")
elseif(MADANG_SANITIZE)
    add_compile_options(-fsanitize=address,undefined -fno-sanitize-recover=all -fno-omit-frame-pointer)
    add_compile_definitions(_GLIBCXX_ASSERTIONS)
    add_link_options(-fsanitize=address,undefined)
endif()
