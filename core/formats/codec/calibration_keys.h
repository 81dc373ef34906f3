#pragma once

#include <cmath>

#include "core/formats/codec/codec.h"
#include "core/model/calibration.h"

namespace mw::codec {

/// One of a calibration's real numbers.
struct Fitted {
    double least = 0;
    double most = 1;

    Number scaled() const {
        return {std::llround(least * Calibration::kUnit), std::llround(most * Calibration::kUnit),
                Calibration::kDecimals};
    }
    void read(const JsonCursor& cursor, double& value, const Context& context) const {
        scaled().read(cursor, value, context);
        value /= Calibration::kUnit;
    }
    static Json write(double value, double /*base*/, const Context& /*context*/) {
        return Json::decimal(std::llround(value * Calibration::kUnit), Calibration::kDecimals);
    }
    Json schema(double value, const Context& context) const { return scaled().schema(value, context); }
};

template <>
struct Keys<StandIn> {
    static void visit(const auto& keys, const Context& /*context*/) {
        keys({"skill", "", Presence::Required}, &StandIn::skill, Fitted{});
        keys({"pace", "On a clock, players take so many times as long as the bot would."}, &StandIn::pace,
             Fitted{0.1, 10});
    }
};

template <>
struct Keys<RateCurve::Term> {
    static void visit(const auto& keys, const Context& /*context*/) {
        keys({"feature", "", Presence::Required}, &RateCurve::Term::feature, Plain{});
        keys({"weight", "", Presence::Required}, &RateCurve::Term::weight, Fitted{0, Calibration::kLargest});
    }
};

template <>
struct Keys<RateCurve> {
    static void visit(const auto& keys, const Context& /*context*/) {
        keys({"intercept", "", Presence::Required}, &RateCurve::intercept,
             Fitted{-Calibration::kLargest, Calibration::kLargest});
        keys({"terms", "", Presence::Required}, &RateCurve::terms, List<>{EnumNames<RateFeature>::names.size()});
    }
};

template <>
struct Keys<PlayerData> {
    static void visit(const auto& keys, const Context& /*context*/) {
        keys({"file", "", Presence::Required}, &PlayerData::file, Plain{});
        keys({"fingerprint", "Of the level when its data came.", Presence::Required}, &PlayerData::fingerprint,
             Plain{});
        keys({"attempts", "", Presence::Required}, &PlayerData::attempts, Number{1});
        keys({"wins", "", Presence::Required}, &PlayerData::wins, Number{});
        keys({"predicted", "", Presence::Required}, &PlayerData::predicted, Fitted{});
    }
    static void check(const JsonCursor& cursor, const PlayerData& data, const Context& /*context*/) {
        if (data.wins > data.attempts) cursor.fail("has more wins than attempts");
    }
};

template <>
struct Keys<Calibration> {
    static void visit(const auto& keys, const Context& /*context*/) {
        keys({"bot", "How the player bot is set.", Presence::Required}, &Calibration::bot, Record{});
        keys({"curve", "The log odds of a player's win, from the bot's figures.", Presence::Required},
             &Calibration::curve, Record{});
        keys({"margin", "Half of the 95% interval, on the scale of asin(sqrt(rate)).", Presence::Required},
             &Calibration::margin, Fitted{0, Calibration::kLargest});
        keys({"error", "The mean absolute error on levels that the fit had not seen.", Presence::Required},
             &Calibration::error, Fitted{});
        keys({"levels", "What players made of each level."}, &Calibration::levels, List<>{});
    }
};

}  // namespace mw::codec
