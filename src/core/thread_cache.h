#pragma once

#include <QCache>
#include <QThreadStorage>

namespace madang {

/// This thread's cache for these two types. It is not thread_local, because MinGW frees such a variable before it has
/// run its destructor.
template <class Key, class Value>
QCache<Key, Value>& cacheOfThread(qsizetype capacity) {
    static QThreadStorage<QCache<Key, Value>*> caches;
    if (!caches.hasLocalData())
        caches.setLocalData(new QCache<Key, Value>(capacity));
    return *caches.localData();
}

} // namespace madang
