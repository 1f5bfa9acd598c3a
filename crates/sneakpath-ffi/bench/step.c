// Plays the benchmark's workload through the C interface. bench/run describes it.
#define _POSIX_C_SOURCE 200809L
#include <time.h>

#include "../tests/c/check.h"

static double nanoseconds(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec * 1e9 + (double)now.tv_nsec;
}

int main(int argc, char **argv) {
    static SneakpathEvent events[4096];
    char path[4096];
    CHECK(argc == 3);
    const long steps = atol(argv[2]);

    uint32_t guards, targets, frames, count;
    snprintf(path, sizeof path, "%s/moves.txt", argv[1]);
    FILE *file = fopen(path, "r");
    CHECK(file && fscanf(file, "%u %u %u", &guards, &targets, &frames) == 3);
    const size_t width = 3 * guards + 2 * targets;
    double *numbers = malloc(width * frames * sizeof *numbers);
    for (size_t i = 0; i < width * frames; i++) CHECK(fscanf(file, "%lf", &numbers[i]) == 1);
    fclose(file);

    SneakpathLevel level;
    SneakpathWorld world;
    snprintf(path, sizeof path, "%s/level.toml", argv[1]);
    OK(sneakpath_level_load(path, &level));
    OK(sneakpath_world_new(level, &world));
    SneakpathObserverState *states = calloc(guards, sizeof *states);
    SneakpathObserverMove *postures = calloc(guards, sizeof *postures);
    SneakpathTargetMove *places = calloc(targets, sizeof *places);
    OK(sneakpath_world_observers(world, states, guards, &count));
    for (uint32_t i = 0; i < guards; i++) postures[i].observer = states[i].observer;
    for (uint32_t i = 0; i < targets; i++) places[i].target = add_player(world, at(0, 0));

    double began = 0;
    long seen = 0, spotted = 0;
    for (long step = 0; step < 2 * steps; step++) {
        if (step == steps) began = nanoseconds();
        const double *next = numbers + (size_t)step % frames * width;
        for (uint32_t i = 0; i < guards; i++, next += 3) {
            postures[i].posture.at = at(next[0], next[1]);
            postures[i].posture.heading = next[2];
        }
        for (uint32_t i = 0; i < targets; i++, next += 2) places[i].at = at(next[0], next[1]);
        OK(sneakpath_world_move_targets(world, places, targets));
        OK(sneakpath_world_move_observers(world, postures, guards));
        OK(sneakpath_world_step(world, 1.0 / 60.0, NULL));
        OK(sneakpath_world_events(world, events, LENGTH(events), &count));
        seen += count;
        for (uint32_t i = 0; i < count; i++) spotted += events[i].kind == SNEAKPATH_EVENT_KIND_SPOTTED;
    }
    printf("%.1f %ld %ld\n", (nanoseconds() - began) / (double)steps, seen, spotted);

    free(numbers), free(states), free(postures), free(places);
    OK(sneakpath_world_free(world));
    OK(sneakpath_level_free(level));
    return 0;
}
