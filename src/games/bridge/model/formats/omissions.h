#pragma once

#include <QString>

#include <cstdint>

namespace madang::bridge {

/// Something that a reader or a writer left out, short of a whole board.
struct Omission {
    enum class Kind : std::uint8_t {
        // In reading a file.
        OtherTags,
        OtherRoom,
        OtherTables,
        StrayText,
        UnclosedBrace,
        RepeatedTag,
        // In reading a board.
        UnknownValue,
        TooLong,
        Marks,
        LooseNote,
        UnknownCall,
        AuctionFromOtherSeat,
        PlayWithoutContract,
        PlayFromOtherSeat,
        IllegalCard,
        ContractAgainstAuction, ///< both are kept
        // In writing.
        OccasionInLin,
        TablesInLin,
        ContractInLin,
        ResultInLin,
        SeparatorInLin,
        DealingConditions,
        AllButDealsInText
    };

    Kind kind = Kind::OtherTags;
    QString quote = {}; ///< the file's own words, for the kinds that name them
    int line = 0;       ///< or 0, if it is about no one place
    int board = 0;      ///< its number, or 0
};

QString describe(const Omission& omission);

} // namespace madang::bridge
