// Maps, paths, styles, hiding places and unseen routes.
#include "check.h"

// Sees all round for 3 m.
#define OWL "guard = [{ name = 'owl', view = { angle = 360, range = 3 }, route = [{ at = [10, 5] }] }]"

static SneakpathPathfinder finder;
static SneakpathNavMap map;
static SneakpathWorld world;
static SneakpathPath path;
static SneakpathWaypoint points[256];
static uint32_t count;

static void begin(const char *more, uint32_t walker) {
    SneakpathLevel level = hall(more);
    SneakpathNavOptions options;
    OK(sneakpath_nav_options_default(&options));
    options.walker = walker;
    OK(sneakpath_nav_map_new(level, &options, &map));
    OK(sneakpath_world_new(level, &world));
    OK(sneakpath_level_free(level));
}

static void end(void) {
    OK(sneakpath_nav_map_free(map));
    OK(sneakpath_world_free(world));
}

static SneakpathMeasures measured(const SneakpathWatch *watch) {
    SneakpathMeasures measures;
    OK(sneakpath_pathfinder_points(finder, points, LENGTH(points), &count));
    OK(sneakpath_nav_map_measure(map, points, count, watch, &measures));
    CHECK(count == path.point_count);
    return measures;
}

static void a_door_costs_its_time_or_closes_the_way(void) {
    uint32_t state, doors = 0;
    begin(PARTITION, SNEAKPATH_WALKER_GUARD);
    OK(sneakpath_pathfinder_shortest(finder, map, at(2, 5), at(18, 5), &path));
    // 2 s at the door are worth 3 m at 1.5 m/s.
    CHECK(path.found && path.length == 16 && path.cost == 19);
    NEAR(measured(NULL).length, 16);
    for (uint32_t i = 0; i < count; i++) doors += points[i].door == 0;
    CHECK(doors > 0 && points[0].door == SNEAKPATH_NONE && points[0].link == SNEAKPATH_NONE);

    OK(sneakpath_nav_map_set_door(map, 0, SNEAKPATH_DOOR_STATE_LOCKED));
    OK(sneakpath_pathfinder_shortest(finder, map, at(2, 5), at(18, 5), &path));
    OK(sneakpath_pathfinder_points(finder, NULL, 0, &count));
    CHECK(!path.found && count == 0);
    OK(sneakpath_world_set_door(world, 0, 1, NOBODY));
    OK(sneakpath_nav_map_follow(map, world));
    OK(sneakpath_nav_map_door(map, 0, &state));
    CHECK(state == SNEAKPATH_DOOR_STATE_OPEN);
    GIVES(INVALID, sneakpath_pathfinder_shortest(finder, map, at(10.1, 1), at(18, 5), &path));
    GIVES(INVALID, sneakpath_pathfinder_shortest(finder, map, at(2, 5), at(NAN, 5), &path));
    REFUSED("SneakpathDoorState", sneakpath_nav_map_set_door(map, 0, 3));
    end();
}

static void a_graph_keeps_its_lengths_doors_and_directions(void) {
    const SneakpathVec3 places[] = {{0, 0, 0}, {4, 0, 0}, {4, 3, 0}};
    const SneakpathStepDef steps[] = {{.from = 0, .to = 1, .has_door = 1},
                                      {.from = 1, .to = 2, .has_length = 1, .length = 5, .one_way = 1}};
    const double door = 2;
    OK(sneakpath_nav_map_from_graph(&(SneakpathGraphDef){{0}, places, steps, &door, 3, 2, 1, {0}}, &map));
    OK(sneakpath_pathfinder_shortest(finder, map, places[0], places[2], &path));
    NEAR(path.cost, 4 + 5 + 2);
    OK(sneakpath_pathfinder_shortest(finder, map, places[2], places[0], &path));
    CHECK(!path.found);
    OK(sneakpath_nav_map_free(map));
}

static uint32_t never_clear(void *user, const SneakpathVec3 *from, const SneakpathVec3 *to) {
    (void)user;
    CHECK(from->x == 10 && fabs(to->x - 11) < 1);
    GIVES(BUSY, sneakpath_world_free(world));
    return 0;
}

static double given_light(void *user, const SneakpathVec3 *place) {
    (void)place;
    return *(double *)user;
}

static void styles_and_hiding_places_keep_out_of_sight(void) {
    begin(OWL, SNEAKPATH_WALKER_PLAYER);
    SneakpathWatch watch = {.world = world, .stance = "crouch"};
    SneakpathStyle style = {.kind = SNEAKPATH_STYLE_KIND_STANDARD};
    OK(sneakpath_pathfinder_styled(finder, map, at(1, 5), at(19, 5), &style, &path));
    CHECK(fabs(measured(&watch).exposure - 6.0 / 18) < 0.04);
    style = (SneakpathStyle){.kind = SNEAKPATH_STYLE_KIND_STEALTHY, .gamma = 0.9};
    OK(sneakpath_pathfinder_styled(finder, map, at(1, 5), at(19, 5), &style, &path));
    CHECK(measured(NULL).along_walls > 0.8);
    style.kind = SNEAKPATH_STYLE_KIND_COVERT;
    GIVES(NULL_POINTER, sneakpath_pathfinder_styled(finder, map, at(1, 5), at(19, 5), &style, &path));
    style.watch = &watch;
    OK(sneakpath_pathfinder_styled(finder, map, at(1, 5), at(19, 5), &style, &path));
    CHECK(measured(&watch).exposure == 0);
    OK(sneakpath_pathfinder_hiding_place(finder, map, at(11, 5), &watch, 10, &path));
    CHECK(path.found && path.length >= 2 && path.length < 3);

    uint32_t sees;
    double light, given = 0.25;
    OK(sneakpath_watch_sees(&watch, at(11, 5), &sees, &light));
    CHECK(sees && light == 1);
    GIVES(INVALID, sneakpath_watch_sees(&watch, at(NAN, 5), &sees, &light));
    watch = (SneakpathWatch){.world = world, .observers = &(SneakpathObserverId){0}};
    OK(sneakpath_watch_sees(&watch, at(11, 5), &sees, &light));
    CHECK(!sees);
    watch.observer_count = 1;
    GIVES(STALE_ID, sneakpath_watch_sees(&watch, at(11, 5), &sees, &light));
    watch = (SneakpathWatch){.world = world, .user = &given, .is_clear = never_clear, .light = given_light};
    OK(sneakpath_watch_sees(&watch, at(11, 5), &sees, &light));
    CHECK(!sees && light == 0.25);
    given = NAN;
    REFUSED("NaN", sneakpath_watch_sees(&watch, at(11, 5), &sees, &light));
    end();
}

static void a_companion_gets_past_unnoticed(void) {
    begin(OWL, SNEAKPATH_WALKER_PLAYER);
    SneakpathTargetId companion = add_player(world, at(5, 5));
    SneakpathUnseenOptions options;
    SneakpathUnseenRoute route;
    SneakpathUnseenState state;
    SneakpathMove moves[64];
    char stance[16];
    OK(sneakpath_unseen_options_default(&options));
    OK(sneakpath_pathfinder_unseen(finder, map, world, companion, at(15, 5), &options, &route));
    OK(sneakpath_unseen_route_moves(route, moves, LENGTH(moves), &count));
    const SneakpathMove last = moves[count - 1];
    OK(sneakpath_unseen_route_stance(route, 0, stance, sizeof stance, &count));
    OK(sneakpath_unseen_route_state(route, 0, &state));
    CHECK(state.arrives && state.feet.x == 5 && stance[0] && hypot(last.at.x - 15, last.at.y - 5) <= 0.5001);
    GIVES(INVALID, sneakpath_unseen_route_state(route, NAN, &state));
    for (int step = 0; step < last.time * 10; step++) {
        OK(sneakpath_unseen_route_follow(route, world, 0.1));
        OK(sneakpath_world_step(world, 0.1, NULL));
        OK(sneakpath_world_events(world, NULL, 0, &count));
    }
    SneakpathTarget target;
    OK(sneakpath_world_target(world, companion, &target));
    NEAR(target.at.x, last.at.x);
    OK(sneakpath_unseen_route_free(route));
    end();
}

int main(void) {
    OK(sneakpath_pathfinder_new(&finder));
    a_door_costs_its_time_or_closes_the_way();
    a_graph_keeps_its_lengths_doors_and_directions();
    styles_and_hiding_places_keep_out_of_sight();
    a_companion_gets_past_unnoticed();
    OK(sneakpath_pathfinder_free(finder));
    return 0;
}
