madang_library(tilt_words LINKS tilt_model)
madang_resources(tilt_words tilt web/*.html web/*.css web/*.js)
