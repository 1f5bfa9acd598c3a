// Counts the library's allocations, by standing in front of glibc's allocator. So it is not run under
// valgrind.
#include "check.h"

void *__libc_malloc(size_t size);
void *__libc_calloc(size_t count, size_t size);
void *__libc_realloc(void *old, size_t size);

static long allocations;

void *malloc(size_t size) {
    return allocations++, __libc_malloc(size);
}

void *calloc(size_t count, size_t size) {
    return allocations++, __libc_calloc(count, size);
}

void *realloc(void *old, size_t size) {
    return allocations++, __libc_realloc(old, size);
}

static uint32_t always_clear(void *user, const SneakpathRay *ray) {
    return user != ray;
}

int main(void) {
    SneakpathWorld world = open_air();
    SneakpathObserverMove guard = {.observer = add_observer(world, "guard", at(0, 0), 0)};
    SneakpathTargetMove thief = {.target = add_player(world, at(3, 0))};
    const SneakpathHost host = {.is_clear = always_clear};
    CHECK(allocations > 0);

    // The thief circles the guard every 10 s, and the first 30 s let lists grow to their working size.
    long seen = 0;
    for (int step = 0; step < 3600; step++) {
        if (step == 1800) allocations = seen = 0;
        SneakpathEvent events[16];
        SneakpathObserverState state;
        SneakpathSenseLink link;
        uint32_t count;
        thief.at = at(3 * cos(step / 95.5), 3 * sin(step / 95.5));
        OK(sneakpath_world_move_targets(world, &thief, 1));
        OK(sneakpath_world_move_observers(world, &guard, 1));
        OK(sneakpath_world_step(world, 1.0 / 60, &host));
        OK(sneakpath_world_observers(world, &state, 1, &count));
        OK(sneakpath_world_link(world, guard.observer, (SneakpathSubject){.target = thief.target}, &link));
        OK(sneakpath_world_events(world, events, LENGTH(events), &count));
        seen += count;
    }
    CHECK(seen > 0 && allocations == 0);
    OK(sneakpath_world_free(world));
    return 0;
}
