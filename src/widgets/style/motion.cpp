#include "widgets/style/motion.h"

namespace madang {
namespace {

Motion currentMotion = Motion::Normal;

} // namespace

void setMotion(Motion motion) {
    currentMotion = motion;
}

int motionTime(int ms) {
    return currentMotion == Motion::Normal ? ms : currentMotion == Motion::Fast ? ms * 2 / 5 : 0;
}

int readingTime(int ms) {
    return currentMotion == Motion::Fast ? ms * 2 / 3 : ms;
}

} // namespace madang
