madang_library(tilt_model LINKS core)
madang_resources(tilt_model tilt *.tilt)
