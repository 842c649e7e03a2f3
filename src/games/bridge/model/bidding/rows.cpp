#include "games/bridge/model/bidding/rows.h"

namespace madang::bridge {

namespace {

using TermKind = Term::Kind;

/// A call of the auction as the tables see it.
struct Spoken {
    Call call;
    bool isTheirs = false;
};

QList<Spoken> spokenIn(const Standing& standing) {
    QList<Spoken> spoken;
    for (int index = 0; index < standing.calls.size(); ++index) {
        if (standing.calls[index].kind != Call::Kind::Pass || (standing.isOurs(index) && !spoken.isEmpty()))
            spoken.append({standing.calls[index], !standing.isOurs(index)});
    }
    return spoken;
}

std::optional<Binding> matchOne(const CallPattern& pattern, const Spoken& spoken, const Binding& binding) {
    const Call& call = spoken.call;
    if (pattern.isTheirs != spoken.isTheirs ||
        (pattern.kind ? pattern.kind != call.kind : call.kind == Call::Kind::Pass))
        return std::nullopt;
    if (pattern.kind != Call::Kind::Bid)
        return binding;
    return pattern.level == 0 || pattern.level == call.level ? binding.with(pattern.strain, call.strain) : std::nullopt;
}

/// From the last call backwards.
std::optional<Binding> match(const Topic& topic, qsizetype patterns, std::span<const Spoken> spoken,
                             const Binding& binding) {
    if (patterns == 0)
        return spoken.empty() || topic.hasAnyStart ? std::optional(binding) : std::nullopt;
    const CallPattern& pattern = topic.auction[patterns - 1];
    const std::optional<Binding> next = spoken.empty() ? std::nullopt : matchOne(pattern, spoken.back(), binding);
    const std::optional<Binding> whole =
        next ? match(topic, patterns - 1, spoken.first(spoken.size() - 1), *next) : std::nullopt;
    return whole || !pattern.isOptional ? whole : match(topic, patterns - 1, spoken, binding);
}

bool isTrueOfAuction(const Term& term, const Row& row, const Standing& standing) {
    const Seat seat = standing.turn();
    const Seat left = clockwise(seat, 1);
    const Call last = standing.calls.value(lastBidIn(standing.calls).value_or(-1));
    switch (term.kind) {
    case TermKind::Major: return !isMinor(*row.suits[term.suit]);
    case TermKind::Over: return row.suitOf(term.suit) < row.suitOf(term.other);
    case TermKind::Their: return standing.hasSideShown(left, row.suitOf(term.suit));
    case TermKind::Partners: return standing.partner().sureLength(row.suitOf(term.suit)) >= 4;
    case TermKind::New:
        return !standing.hasSideShown(left, row.suitOf(term.suit)) &&
               !standing.hasSideShown(seat, row.suitOf(term.suit));
    case TermKind::Contract: return last.strain == row.suits[term.suit];
    case TermKind::Vul: return isVulnerable(seat, standing.vulnerability);
    case TermKind::Passed: return standing.isPassedHand(seat);
    case TermKind::Seat: return term.range.contains(static_cast<int>(standing.calls.size()) + 1);
    case TermKind::Level: return term.range.contains(row.call.level);
    case TermKind::Last: return term.range.contains(last.level);
    case TermKind::Silent: return !standing.hasSideSpoken(seat);
    case TermKind::Contested: return standing.hasSideSpoken(left);
    case TermKind::GameForced: return standing.isGameForced();
    case TermKind::Partner: return standing.meaningAgo(2).purpose == term.purpose;
    case TermKind::Mine: return standing.meaningAgo(4).purpose == term.purpose;
    default: return !term.isDenied; // it is about the hand
    }
}

bool areTrueOfAuction(const QList<Term>& terms, const Row& row, const Standing& standing) {
    return std::ranges::all_of(terms,
                               [&](const Term& term) { return isTrueOfAuction(term, row, standing) != term.isDenied; });
}

/// A letter that the auction has left open stands for each suit in turn, but for the opponents' only if it says so.
QList<Binding> bindingsOf(const Agreement& agreement, const Binding& given, const Standing& standing) {
    QList<Letter> letters{agreement.call.strain};
    for (const Term& term : agreement.terms)
        letters << term.suit << term.other;
    QList<Binding> bindings{given};
    for (const Letter letter : std::as_const(letters)) {
        if (letter == 0 || bindings.isEmpty() || bindings.first()[letter])
            continue;
        const bool isTheirs = std::ranges::any_of(
            agreement.terms, [=](const Term& term) { return term.kind == TermKind::Their && term.suit == letter; });
        QList<Binding> more;
        for (const Binding& binding : std::as_const(bindings)) {
            for (const Suit suit : allSuits) {
                const std::optional<Binding> next = binding.with(letter, strainOf(suit));
                if (next && (isTheirs || !standing.hasSideShown(clockwise(standing.turn(), 1), suit)))
                    more << *next;
            }
        }
        bindings = more;
    }
    return bindings;
}

Call callOf(const CallPattern& pattern, const Binding& binding, const Auction& calls) {
    if (pattern.kind != Call::Kind::Bid)
        return {*pattern.kind};
    const Strain strain = *binding[pattern.strain];
    return Call::bid(pattern.level != 0 ? pattern.level : cheapestBid(calls, strain).level + pattern.jumps, strain);
}

/// The cheapest call first.
QList<Row> rowsOf(const Agreement& agreement, const Binding& given, const Standing& standing) {
    // Someone who has passed is too weak to force with a natural bid.
    const bool isLimited = standing.isPassedHand(standing.turn()) && agreement.force == Force::Round &&
                           agreement.purpose == Purpose::NewSuit;
    QList<Row> rows;
    QList<Suit> rivals;
    for (const Binding& binding : bindingsOf(agreement, given, standing)) {
        const Row row{&agreement, callOf(agreement.call, binding, standing.calls),
                      isLimited ? Force::None : agreement.force, binding};
        if (!isLegal(standing.calls, row.call) || (row.call.kind == Call::Kind::Pass && standing.isForced()) ||
            !areTrueOfAuction(agreement.terms, row, standing))
            continue;
        rows << row;
        if (row.call.isBid() && row.call.strain != Strain::NoTrump)
            rivals << allSuits.at(indexOf(row.call.strain));
    }
    std::ranges::stable_sort(rows, {}, [](const Row& row) { return row.call.height(); });
    for (Row& row : rows)
        row.rivals = rivals;
    return rows;
}

} // namespace

std::optional<Strain> Binding::operator[](Letter letter) const {
    if (const std::size_t named = std::string_view("SHDCN").find(letter); named != std::string_view::npos)
        return allStrains.at(named);
    const auto* const found = std::ranges::find(m_letters, letter);
    return found == m_letters.end() ? std::nullopt : std::optional(allStrains.at(found - m_letters.begin()));
}

std::optional<Binding> Binding::with(Letter letter, Strain strain) const {
    if (const std::optional<Strain> bound = (*this)[letter])
        return bound == strain ? std::optional(*this) : std::nullopt;
    const bool suits =
        letter == 'M' || letter == 'W' ? !isMinor(strain) : (letter != 'm' && letter != 'n') || isMinor(strain);
    if (strain == Strain::NoTrump || !suits || m_letters.at(indexOf(strain)) != 0)
        return std::nullopt;
    Binding more = *this;
    more.m_letters.at(indexOf(strain)) = letter;
    return more;
}

QList<Row> rowsFor(const Standing& standing) {
    const QList<Spoken> spoken = spokenIn(standing);
    QList<Row> rows;
    for (const Topic& topic : allAgreements()) {
        const std::optional<Binding> binding =
            match(topic, topic.auction.size(), {spoken.data(), spoken.data() + spoken.size()}, {});
        if (!binding || !areTrueOfAuction(topic.terms, {.suits = *binding}, standing))
            continue;
        for (const Agreement& agreement : topic.rows)
            rows += rowsOf(agreement, *binding, standing);
    }
    return rows;
}

} // namespace madang::bridge
