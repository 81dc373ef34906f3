#pragma once

#include <cstdint>

/// What a level may hold. Readers refuse more, forms offer no more, and the engine relies on it.
namespace mw::limits {

constexpr int kSide = 32;
constexpr int kCells = kSide * kSide;
constexpr int kColors = 8;
constexpr int kLinkKinds = 64;
constexpr int kMoves = 9'999;
constexpr int kSeconds = 9'999;
constexpr int kClockTime = 999'999'999;  // Milliseconds.
constexpr int kPairSeconds = 99;         // That a pair gains, and of a combo's window.
constexpr int kCombo = 10;               // The most that a combo multiplies a pair's score by.
constexpr int kCount = 2'000'000'000;
constexpr std::uint64_t kSeed = (std::uint64_t{1} << 53) - 1;  // Exact in every JSON reader.
constexpr int kFileBytes = 4 << 20;
constexpr int kNesting = 64;

constexpr int kHits = 99;
constexpr int kTimer = 99;
constexpr int kBehaviors = 8;  // Of one element.
constexpr int kQuotas = 16;
constexpr int kConveyors = 64;
constexpr int kPoolSeeds = 1'000;
constexpr int kBoosters = 99;  // Of one type, and the moves that one `extra` gives.
constexpr int kStartingSpecials = 16;
constexpr int kFlyerTargets = 16;
constexpr int kElements = 48;  // Defined by a pack. A level and its pack together may define twice as many.
constexpr int kElementName = 32;
constexpr int kGoals = 16;
constexpr int kPortals = 128;
constexpr int kSpawnerChoices = 32;
constexpr int kWeight = 10'000;
constexpr int kQueue = 250;  // Scripted refills for one lane.
constexpr int kForcedMoves = 100;
constexpr int kScoreConstant = 10'000;
constexpr int kBlastRadius = 31;
constexpr int kShuffles = 99;

constexpr int kComments = 200;
constexpr int kGameNames = 1'000;
constexpr int kTemplates = 500;  // Of heroes, and as many of enemies.
constexpr int kReplayMoves = 100'000;

constexpr int kHeroes = 5;
constexpr int kWaves = 50;
constexpr int kEnemies = 5;  // In one wave.
constexpr int kEnemyMinWidth = 2;
constexpr int kEnemyMaxWidth = 5;
constexpr int kSkillEffects = 6;
constexpr int kPhases = 3;  // Of one enemy, after the one that it starts in.
constexpr int kStageRules = 8;
constexpr int kTeams = 12;
constexpr int kEffectPower = 10'000;  // Percent.
constexpr int kEffectTurns = 99;
constexpr int kExponent = 400;        // Hundredths.
constexpr int kCascadeBonus = 1'000;  // Percent.

/// A turn ends after this many rounds, even if the board still matches.
constexpr int kRounds = 100;
/// Behaviours are set off so often in one turn at most.
constexpr int kTriggers = 1'000;

constexpr int kFormatVersion = 1;
constexpr int kRulesVersion = 1;

}  // namespace mw::limits
