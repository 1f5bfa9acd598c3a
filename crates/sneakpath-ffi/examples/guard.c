// A thief walks up to a guard, who is behind a crate of the game's own. It is both C99 and C++.
#include <stdio.h>
#include <stdlib.h>

#include "sneakpath.h"

static void check(SneakpathStatus status) {
    SneakpathError error;
    if (status != SNEAKPATH_STATUS_OK && sneakpath_last_error(&error) == SNEAKPATH_STATUS_OK) {
        fprintf(stderr, "%s\n", error.text);
        exit(1);
    }
}

// Ask your physics here. This crate hides whatever is east of `*user`.
static uint32_t is_clear(void *user, const SneakpathRay *ray) {
    return ray->to.x < *(const double *)user;
}

int main(void) {
    const SneakpathProfiles built_in = {0};
    SneakpathWorld world;
    check(sneakpath_world_without_level(built_in, &world));

    SneakpathObserver observer;
    SneakpathObserverId guard;
    check(sneakpath_observer_default(&observer)); // At the origin, facing east.
    check(sneakpath_world_add_observer(world, &observer, &guard));

    SneakpathTarget target;
    SneakpathTargetId thief;
    check(sneakpath_target_default(&target));
    target.at.x = 12;
    check(sneakpath_world_add_target(world, &target, &thief));

    double crate = 8;
    const SneakpathHost host = {&crate, is_clear, NULL, {0}};
    for (int frame = 0; frame < 300; frame++) {
        // Your game loop: move things, step, then read the events.
        target.at.x -= 1.5 / 60;
        check(sneakpath_world_move_target(world, thief, target.at));
        check(sneakpath_world_step(world, 1.0 / 60, &host));

        SneakpathEvent events[64];
        uint32_t count;
        check(sneakpath_world_events(world, events, 64, &count));
        for (uint32_t i = 0; i < count; i++) {
            if (events[i].kind == SNEAKPATH_EVENT_KIND_SPOTTED) {
                printf("spotted at %.1f s, %.1f m away\n", events[i].time, target.at.x);
            }
        }
    }
    check(sneakpath_world_free(world));
    return 0;
}
