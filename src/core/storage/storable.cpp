#include "core/storage/storable.h"

#include <QMetaMethod>

namespace madang {

void Storable::afterSaving(const std::function<void()>& then) {
    if (isSignalConnected(QMetaMethod::fromSignal(&Storable::saveWanted)))
        emit saveWanted(then);
    else
        then();
}

} // namespace madang
