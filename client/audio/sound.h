/* Every effect. effects.yaml describes each, by this name in small letters. */
#pragma once

// clang-format off
#define SOUNDS(X) \
    /* The interface. */ \
    X(PRESS) X(TICK) X(REFUSAL) X(CHAT) X(INVITATION) X(MATCH_FOUND) X(PING) X(VICTORY) \
    X(DEFEAT) X(DRAW) X(LEVEL_UP) X(SCREENSHOT) X(FAILURE) \
    /* What several games tell the player. */ \
    X(SPEECH) X(GOAL) X(ALARM) X(GAIN) X(LOSS) X(ORDER) X(ORDER_ATTACK) X(UNDO) X(TURN) \
    X(END_TURN) X(CLOCK) \
    /* Abilities. */ \
    X(SWING) X(BOW) X(FIRE_CAST) X(FROST_CAST) X(POISON_CAST) X(ARCANE_CAST) X(HIT) X(FIRE_HIT) \
    X(FROST_HIT) X(POISON_HIT) X(ARCANE_HIT) X(BLAST) X(THUNDER) X(HEAL) X(DRAIN) X(SHIELD) \
    X(SILENCE) X(SLOW) X(BOON) X(CURSE) X(CAPTURE) X(TERRAIN) X(BUILD) \
    /* What befalls a piece or a hero. */ \
    X(SUMMON) X(VANISH) X(DEATH) X(HERO_DEATH) X(COLLAPSE) X(UPGRADE) X(INVASION) X(GOLD) \
    X(ITEM) X(LEARN) X(DRINK) X(HURT) X(HIT_MARK) \
    /* Landing. */ \
    X(RIFLE) X(MACHINE_GUN) X(FUSILLADE) X(CANNON) X(SPLASH) X(FALL) X(WHISTLE) X(BUGLE) X(ROUT) \
    /* Cannae. */ \
    X(MARCH) X(HOOVES) X(CLASH) X(VOLLEY) X(HAIL) X(HORN) \
    /* Dreams. */ \
    X(STEP) X(JUMP) X(LAND) X(BLAZE) X(GROWL) X(WIND_UP) X(BANISH) X(SWITCH) X(GATE) X(DROWSE) \
    /* Planet. */ \
    X(LASER) X(SIZZLE) X(TURRET) X(JET) X(ENGINE) X(LATCH) X(REPAIR) X(WINDED)
// clang-format on

#define SOUND_CONSTANT(name) SOUND_##name,
typedef enum Sound { SOUNDS(SOUND_CONSTANT) SOUND_COUNT } Sound;
