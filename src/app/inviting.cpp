#include "app/inviting.h"

#ifdef MADANG_HAS_PHONES
#include "app/invite/inviter.h"
#include "phones/networks.h"
#endif

namespace madang {

#ifdef MADANG_HAS_PHONES

bool Inviting::isBuiltIn() {
    return true;
}

std::unique_ptr<Inviting> Inviting::create(const Needs& needs) {
    return std::make_unique<Inviter>(needs);
}

QStringList Inviting::localAddresses() {
    return phones::localAddresses();
}

bool Inviting::isAddress(const QString& text) {
    return phones::Endpoint::fromText(text).has_value();
}

#else

bool Inviting::isBuiltIn() {
    return false;
}

std::unique_ptr<Inviting> Inviting::create(const Needs&) {
    return nullptr;
}

QStringList Inviting::localAddresses() {
    return {};
}

bool Inviting::isAddress(const QString&) {
    return false;
}

#endif

} // namespace madang
