madang_library(tilt_view WIDGETS FORMS tilt LINKS tilt_words widgets)
madang_resources(tilt_view tilt *.svg *.md)
