// Plays the scenario of the crate sneakpath-parity through the C interface, and prints its transcript.
#include "check.h"

static const char *const NAMES[] = {"Zo\xc3\xab", "keeper", "porter", "camera"};
static SneakpathObserverId observers[4];

static long long whole(double value, double parts) {
    return (long long)floor(value * parts + 0.5);
}

static void print_place(SneakpathVec3 place) {
    printf(" %lld,%lld,%lld", whole(place.x, 100), whole(place.y, 100), whole(place.z, 100));
}

static void print_start(double time, SneakpathObserverId who) {
    const char *name = "?";
    for (uint32_t i = 0; i < LENGTH(observers); i++) name = observers[i].bits == who.bits ? NAMES[i] : name;
    printf("%lld %s ", whole(time, 1e6), name);
}

static void print_change(const char *what, uint32_t which, uint32_t from, uint32_t to) {
    printf("%s %s %s", what, name_of(which, from), name_of(which, to));
}

static void print_sensed(SneakpathWorld world) {
    SneakpathEvent events[64];
    uint32_t count;
    OK(sneakpath_world_events(world, events, LENGTH(events), &count));
    for (const SneakpathEvent *event = events; event < events + count; event++) {
        const char *kind = name_of(SNEAKPATH_ENUM_EVENT_KIND, event->kind);
        print_start(event->time, event->observer);
        switch (event->kind) {
        case SNEAKPATH_EVENT_KIND_AWARENESS:
            print_change(kind, SNEAKPATH_ENUM_AWARENESS, event->from, event->to);
            print_place(event->at);
            break;
        case SNEAKPATH_EVENT_KIND_LOST:
            printf("%s", kind);
            print_place(event->at);
            break;
        case SNEAKPATH_EVENT_KIND_HEARD:
            printf("%s %s", kind, name_of(SNEAKPATH_ENUM_SOUND_KIND, event->sound));
            print_place(event->at);
            printf(" %lld", whole(event->strength, 1000));
            break;
        case SNEAKPATH_EVENT_KIND_ALERTNESS:
            print_change(kind, SNEAKPATH_ENUM_ALERTNESS, event->from, event->to);
            break;
        default:
            printf("%s", kind);
        }
        printf("\n");
    }
}

static void print_done(SneakpathWorld world) {
    SneakpathGuardEvent events[64];
    char text[256];
    uint32_t count, length;
    OK(sneakpath_guards_events(world, events, LENGTH(events), &count));
    for (uint32_t i = 0; i < count; i++) {
        const SneakpathGuardEvent *event = &events[i];
        print_start(event->time, event->guard);
        switch (event->kind) {
        case SNEAKPATH_GUARD_EVENT_KIND_STAGE:
            print_change("stage", SNEAKPATH_ENUM_STAGE, event->from, event->to);
            break;
        case SNEAKPATH_GUARD_EVENT_KIND_TASK:
            print_change("task", SNEAKPATH_ENUM_TASK, event->from, event->to);
            break;
        case SNEAKPATH_GUARD_EVENT_KIND_CALLED:
            printf("called %s", name_of(SNEAKPATH_ENUM_CALL, event->call));
            break;
        case SNEAKPATH_GUARD_EVENT_KIND_CLAIMED:
            printf("claimed");
            print_place(event->at);
            break;
        case SNEAKPATH_GUARD_EVENT_KIND_SAID:
            OK(sneakpath_guards_event_text(world, i, text, sizeof text, &length));
            printf("said %s", text);
            break;
        default:
            printf("other");
        }
        printf("\n");
    }
}

static void print_path(SneakpathLevel level) {
    SneakpathNavMap map;
    SneakpathPathfinder finder;
    SneakpathPath path;
    SneakpathWaypoint points[64];
    uint32_t count;
    OK(sneakpath_nav_map_new(level, NULL, &map));
    OK(sneakpath_pathfinder_new(&finder));
    OK(sneakpath_pathfinder_shortest(finder, map, at(6, 8), at(26, 6), &path));
    OK(sneakpath_pathfinder_points(finder, points, LENGTH(points), &count));
    printf("path");
    for (uint32_t i = 0; i < count; i++) print_place(points[i].at);
    printf("\n");
    OK(sneakpath_pathfinder_free(finder));
    OK(sneakpath_nav_map_free(map));
}

static SneakpathVec3 thief_at(int step) {
    return at(2 + (step < 704 ? step : 704) / 32.0, 2);
}

int main(int argc, char **argv) {
    SneakpathLevel level;
    SneakpathWorld world;
    CHECK(argc == 2);
    OK(sneakpath_level_load(argv[1], &level));
    print_path(level);

    OK(sneakpath_world_new(level, &world));
    OK(sneakpath_guards_attach(world, NO_PLAYBOOK, NO_MAP));
    OK(sneakpath_guards_set_mover(world, 1));
    for (int i = 0; i < 3; i++) OK(sneakpath_world_guard(world, NAMES[i], &observers[i]));
    observers[3] = add_observer(world, "camera", at(29, 2), 90);
    const SneakpathPosture turned = {.at = at(29, 2), .heading = 180};
    SneakpathTargetId thief = add_player(world, thief_at(0)), body;

    uint8_t *saved = NULL;
    uint32_t length = 0;
    for (int step = 1; step <= 1920; step++) {
        if (step == 1) OK(sneakpath_world_set_stance(world, thief, "crouch"));
        if (step == 64) throw_bottle(world, at(10, 8), 6);
        if (step == 128) OK(sneakpath_guards_take_down(world, observers[2], &body));
        if (step == 256) OK(sneakpath_world_set_stance(world, thief, "walk"));
        if (step == 480) OK(sneakpath_world_set_door(world, 0, 1, thief));
        if (step == 768) OK(sneakpath_world_move_observer(world, observers[3], &turned));
        if (step == 1024) OK(sneakpath_world_set_light(world, 1, 0));
        OK(sneakpath_world_move_target(world, thief, thief_at(step)));
        OK(sneakpath_world_step(world, 1.0 / 64, NULL));
        print_sensed(world);
        print_done(world);

        // The steps between these two are played twice.
        if (step == 400) {
            saved = snapshot_of(world, &length);
        } else if (step == 640 && saved) {
            OK(sneakpath_world_restore(world, saved, length));
            free(saved);
            saved = NULL;
            step = 400;
            printf("restored\n");
        }
    }
    OK(sneakpath_world_free(world));
    OK(sneakpath_level_free(level));
    return 0;
}
