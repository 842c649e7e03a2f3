#pragma once

#include <QtGlobal>
#include <chrono>

namespace madang::phones {

/// What anyone on the network may ask of the host. Whoever goes past one is cut off at once.
constexpr qint64 largestHeaders = qint64{8} * 1024;
constexpr std::chrono::seconds timeForHeaders{3};
constexpr qint64 largestMessage = qint64{4} * 1024;
constexpr int messagesASecond = 20;
constexpr qint64 mostBytesWaiting = qint64{1024} * 1024;
constexpr int mostConnections = 256;
/// So that one machine cannot take them all.
constexpr int mostConnectionsOfOneAddress = 96;
constexpr int wrongCodesAMinute = 5;
constexpr int longestName = 20;

} // namespace madang::phones
