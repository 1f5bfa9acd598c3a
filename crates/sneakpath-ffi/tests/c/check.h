// What the C tests and the benchmark share. A failed check ends the program.
#ifndef CHECK_H
#define CHECK_H

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "sneakpath.h"

#define LENGTH(array) ((uint32_t)(sizeof(array) / sizeof *(array)))
#define CHECK(claim) ((claim) ? (void)0 : fail(__FILE__, __LINE__, #claim))
#define NEAR(value, expected) CHECK(fabs((value) - (expected)) < 1e-6)
#define GIVES(status, call) CHECK((call) == SNEAKPATH_STATUS_##status)
#define OK(call) GIVES(OK, call)
// The call is refused, in words that hold these.
#define REFUSED(words, call) (GIVES(INVALID, call), CHECK(strstr(last_error().text, words)))

static const SneakpathProfiles NO_PROFILES = {0};
static const SneakpathPlaybook NO_PLAYBOOK = {0};
static const SneakpathNavMap NO_MAP = {0};
static const SneakpathTargetId NOBODY = {0};

static inline SneakpathError last_error(void) {
    SneakpathError error;
    if (sneakpath_last_error(&error) != SNEAKPATH_STATUS_OK) abort();
    return error;
}

static inline void fail(const char *file, int line, const char *claim) {
    fprintf(stderr, "%s:%d: not so: %s\nlast error: %s\n", file, line, claim, last_error().text);
    exit(1);
}

static inline SneakpathVec3 at(double x, double y) {
    return (SneakpathVec3){x, y, 0};
}

static inline const char *name_of(uint32_t which, uint32_t value) {
    const char *name;
    OK(sneakpath_name(which, value, &name));
    return name;
}

// 20 m by 10 m, from (1, 5) to (19, 5) at 2 m/s, with `more` in it.
static inline SneakpathLevel hall(const char *more) {
    char text[2048];
    const int length =
        snprintf(text, sizeof text,
                 "version = 1\nbounds = [0, 0, 20, 10]\nplayer = { start = [1, 5], speed = 2 }\n"
                 "goal = { at = [19, 5] }\n%s",
                 more);
    SneakpathLevel level;
    OK(sneakpath_level_from_toml(text, (uint32_t)length, "hall.toml", NO_PROFILES, &level));
    return level;
}

static inline SneakpathWorld world_in_hall(const char *more) {
    SneakpathLevel level = hall(more);
    SneakpathWorld world;
    OK(sneakpath_world_new(level, &world));
    OK(sneakpath_level_free(level));
    return world;
}

static inline SneakpathWorld open_air(void) {
    SneakpathWorld world;
    OK(sneakpath_world_without_level(NO_PROFILES, &world));
    return world;
}

static inline SneakpathObserverId add_observer(SneakpathWorld world, const char *profile, SneakpathVec3 feet,
                                               double heading) {
    SneakpathObserver observer;
    SneakpathObserverId id;
    OK(sneakpath_observer_default(&observer));
    observer.profile = profile;
    observer.posture = (SneakpathPosture){.at = feet, .heading = heading};
    OK(sneakpath_world_add_observer(world, &observer, &id));
    return id;
}

static inline SneakpathTargetId add_player(SneakpathWorld world, SneakpathVec3 feet) {
    SneakpathTarget target;
    SneakpathTargetId id;
    OK(sneakpath_target_default(&target));
    target.at = feet;
    OK(sneakpath_world_add_target(world, &target, &id));
    return id;
}

static inline void throw_bottle(SneakpathWorld world, SneakpathVec3 place, double range) {
    SneakpathSound sound;
    OK(sneakpath_sound_default(SNEAKPATH_SOUND_KIND_IMPACT, &sound));
    sound.at = place;
    sound.range = range;
    OK(sneakpath_world_make_sound(world, &sound));
}

// The caller frees it.
static inline uint8_t *snapshot_of(SneakpathWorld world, uint32_t *length) {
    GIVES(SHORT_BUFFER, sneakpath_world_snapshot(world, NULL, 0, length));
    uint8_t *bytes = malloc(*length);
    OK(sneakpath_world_snapshot(world, bytes, *length, length));
    return bytes;
}

// A wall across the hall at x = 10, with a door in the middle that takes 2 s.
#define PARTITION                                                                                            \
    "wall = [{ rect = [10, 0, 10.2, 4] }, { rect = [10, 6, 10.2, 10] }]\n"                                   \
    "door = [{ name = 'gate', rect = [10, 4, 10.2, 6], time = 2 }]\n"

#endif
