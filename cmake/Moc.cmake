# moc is given no include paths. AUTOMOC would have it read Qt's and the C++ library's headers again for every class,
# which takes a hundred times as long as the class itself. So moc sees no macro that another file defines.

# madang_moc(<target> <input> <output>)
function(madang_moc target input output)
    add_custom_command(OUTPUT ${output} COMMAND Qt6::moc --no-notes ${input} -o ${output} DEPENDS ${input} VERBATIM)
    target_sources(${target} PRIVATE ${output})
endfunction()

# madang_moc_headers(<target>)
#
# Adds one source with moc's output for all of the target's headers. That of a header with no Q_OBJECT is empty.
function(madang_moc_headers target)
    get_target_property(headers ${target} SOURCES)
    list(FILTER headers INCLUDE REGEX "\\.h$")
    set(includes "")
    foreach(header IN LISTS headers)
        cmake_path(ABSOLUTE_PATH header)
        cmake_path(RELATIVE_PATH header OUTPUT_VARIABLE name)
        string(MAKE_C_IDENTIFIER ${name} name)
        madang_moc(${target} ${header} ${CMAKE_CURRENT_BINARY_DIR}/${name}.moc)
        string(APPEND includes "#include \"${name}.moc\"\n")
    endforeach()
    file(CONFIGURE OUTPUT ${target}_moc.cpp CONTENT "${includes}")
    target_sources(${target} PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/${target}_moc.cpp)
endfunction()
