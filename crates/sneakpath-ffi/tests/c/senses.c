// The senses, with the level's geometry and with the game's.
#include "check.h"

// A guard at (5, 5) who faces a thief 4 m to the east.
typedef struct {
    SneakpathWorld world;
    SneakpathObserverId guard;
    SneakpathTargetId thief;
} Pair;

static Pair pair_in(SneakpathWorld world) {
    SneakpathObserverId guard = add_observer(world, "guard", at(5, 5), 0);
    return (Pair){world, guard, add_player(world, at(9, 5))};
}

static SneakpathExplanation after_step(Pair pair, const SneakpathHost *host) {
    SneakpathExplanation explanation;
    OK(sneakpath_world_step(pair.world, 0.25, host));
    OK(sneakpath_world_explain(pair.world, pair.guard, pair.thief, &explanation));
    return explanation;
}

static void a_door_blocks_sight_until_it_is_opened(void) {
    Pair pair = pair_in(world_in_hall(PARTITION));
    OK(sneakpath_world_move_target(pair.world, pair.thief, at(11, 5)));
    SneakpathExplanation shut = after_step(pair, NULL);
    CHECK(shut.reason == SNEAKPATH_REASON_BLOCKED && shut.clear == 0 && shut.needed > 0);
    CHECK(shut.obstruction == SNEAKPATH_OBSTRUCTION_DOOR && shut.obstruction_index == 0);
    NEAR(shut.distance, 6);

    uint32_t is_open, count, clear = 0;
    OK(sneakpath_world_set_door(pair.world, 0, 2, NOBODY));
    OK(sneakpath_world_door(pair.world, 0, &is_open));
    SneakpathExplanation open = after_step(pair, NULL);
    CHECK(is_open == 1 && open.reason == SNEAKPATH_REASON_SEEN && open.rate > 0 && open.link.in_sight);
    char text[512];
    OK(sneakpath_world_explain_text(pair.world, pair.guard, pair.thief, text, sizeof text, &count));
    CHECK(count == strlen(text) + 1 && strstr(text, "focus"));

    static SneakpathDebugLine lines[2048];
    OK(sneakpath_world_debug_lines(pair.world, lines, LENGTH(lines), &count));
    for (uint32_t i = 0; i < count; i++)
        clear += lines[i].kind == SNEAKPATH_DEBUG_KIND_CLEAR_RAY && lines[i].from.x == 5;
    CHECK(clear > 0);
    OK(sneakpath_world_free(pair.world));
}

static uint32_t west_of(void *user, const SneakpathRay *ray) {
    CHECK(ray->observer.bits && ray->target.bits && ray->from.x == 5 && ray->from.z > 1);
    return ray->to.x < *(double *)user;
}

static double by_easting(void *user, SneakpathTargetId target, const SneakpathVec3 *feet) {
    return target.bits && *(double *)user > 9 ? feet->x / 10 : -1;
}

static void the_host_answers_rays_and_light(void) {
    Pair pair = pair_in(open_air());
    double wall = 7;
    const SneakpathHost host = {.user = &wall, .is_clear = west_of, .light = by_easting};
    SneakpathExplanation hidden = after_step(pair, &host);
    CHECK(hidden.reason == SNEAKPATH_REASON_BLOCKED && hidden.obstruction == SNEAKPATH_NONE);
    CHECK(hidden.visibility.light == 1);
    wall = 12;
    CHECK(after_step(pair, &host).reason == SNEAKPATH_REASON_SEEN);
    SneakpathVisibility visibility;
    OK(sneakpath_world_visibility(pair.world, pair.thief, &visibility));
    // Standing still takes off a quarter.
    NEAR(visibility.light, 0.9), NEAR(visibility.value, 0.9 * 0.75);
    OK(sneakpath_world_free(pair.world));
}

static void rays_wait_in_batches(uint32_t is_clear, uint32_t reason) {
    Pair pair = pair_in(open_air());
    SneakpathSettings settings;
    OK(sneakpath_world_settings(pair.world, &settings));
    CHECK(settings.relax_beyond == 40 && settings.difficulty == SNEAKPATH_DIFFICULTY_NORMAL);
    settings.batch_rays = 1;
    OK(sneakpath_world_change_settings(pair.world, &settings));
    CHECK(after_step(pair, NULL).reason == SNEAKPATH_REASON_WAITING);

    SneakpathRay rays[64];
    SneakpathRayAnswer answers[64];
    uint32_t count;
    OK(sneakpath_world_pending_rays(pair.world, rays, LENGTH(rays), &count));
    for (uint32_t i = 0; i < count; i++)
        answers[i] = (SneakpathRayAnswer){.id = rays[i].id, .is_clear = is_clear};
    OK(sneakpath_world_answer_rays(pair.world, answers, count));
    GIVES(STALE_ID, sneakpath_world_answer_rays(pair.world, answers, count));
    CHECK(after_step(pair, NULL).reason == reason);
    OK(sneakpath_world_free(pair.world));
}

static void settings_teams_and_profiles_take_effect(void) {
    Pair pair = pair_in(open_air());
    SneakpathSettings given = {30, 12, SNEAKPATH_DIFFICULTY_HARD, 50, 0, 1, 1, 0, {0}}, kept;
    OK(sneakpath_world_change_settings(pair.world, &given));
    OK(sneakpath_world_settings(pair.world, &kept));
    CHECK(memcmp(&given, &kept, sizeof kept) == 0);
    CHECK(after_step(pair, NULL).reason == SNEAKPATH_REASON_NOT_SEEN_YET);
    OK(sneakpath_world_set_on_screen(pair.world, pair.guard, 1));
    CHECK(after_step(pair, NULL).reason == SNEAKPATH_REASON_SEEN);

    const char text[] = "version = 1\n[[profile]]\nname = 'guard'\n"
                        "shape = [{ name = 'dim', cone = [90, 90], range = 1, detect = 1 }]";
    SneakpathProfiles profiles;
    OK(sneakpath_profiles_from_toml(text, sizeof text, NULL, &profiles));
    OK(sneakpath_world_set_profiles(pair.world, profiles));
    OK(sneakpath_profiles_free(profiles));
    CHECK(after_step(pair, NULL).reason == SNEAKPATH_REASON_TOO_FAR);
    OK(sneakpath_world_set_relation(pair.world, 1, 0, 0));
    CHECK(after_step(pair, NULL).reason == SNEAKPATH_REASON_IGNORED);
    OK(sneakpath_world_free(pair.world));
}

static void what_is_set_is_read_back(void) {
    SneakpathLevel level = hall(
        PARTITION "light = [{ name = 'a', at = [2, 2], range = 5 }, { name = 'b', at = [4, 2], range = 5 }]\n"
                  "guard = [{ name = 'ann', senses = 'guard', route = [{ at = [15, 8] }] }]");
    SneakpathWorld world;
    SneakpathObserverId ann;
    uint32_t index, is_on, count;
    OK(sneakpath_world_new(level, &world));
    OK(sneakpath_level_door(level, "gate", &index));
    CHECK(index == 0);
    REFUSED("a, b", sneakpath_level_light(level, "c", &index));
    OK(sneakpath_level_light(level, "b", &index));
    OK(sneakpath_world_set_light(world, index, 0));
    OK(sneakpath_world_light(world, 1, &is_on));
    CHECK(!is_on);

    SneakpathObserverState state;
    OK(sneakpath_world_guard(world, "ann", &ann));
    const SneakpathObserverMove move = {ann, {{14, 7, 0}, 30, 20, 10}};
    OK(sneakpath_world_move_observers(world, &move, 1));
    OK(sneakpath_world_set_alertness(world, ann, SNEAKPATH_ALERTNESS_WARY));
    OK(sneakpath_world_set_flashlight(world, ann, SNEAKPATH_FLASHLIGHT_ON));
    OK(sneakpath_world_step(world, 1, NULL));
    OK(sneakpath_world_observer(world, ann, &state));
    CHECK(memcmp(&state.posture, &move.posture, sizeof move.posture) == 0);
    CHECK(state.alertness == SNEAKPATH_ALERTNESS_WARY && state.flashlight);
    OK(sneakpath_world_resume_patrol(world, ann));
    OK(sneakpath_world_observer(world, ann, &state));
    CHECK(state.posture.at.x == 15);

    SneakpathTargetId thief = add_player(world, at(1, 1)), listed;
    SneakpathTarget given = {{2, 3, 0}, 0.5, 4, 0.6, 0.7, 1.5, SNEAKPATH_TARGET_KIND_CHARACTER, 9, 1, 1, {0}},
                    kept;
    char stance[16];
    OK(sneakpath_world_change_target(world, thief, &given));
    OK(sneakpath_world_target(world, thief, &kept));
    OK(sneakpath_world_set_stance(world, thief, "run"));
    OK(sneakpath_world_stance(world, thief, stance, sizeof stance, &count));
    OK(sneakpath_world_targets(world, &listed, 1, &count));
    CHECK(memcmp(&given, &kept, sizeof kept) == 0 && strcmp(stance, "run") == 0 && listed.bits == thief.bits);
    OK(sneakpath_world_remove_target(world, thief));
    GIVES(STALE_ID, sneakpath_world_target(world, thief, &kept));
    OK(sneakpath_world_free(world));
    OK(sneakpath_level_free(level));
}

static void a_guard_passes_on_what_the_game_tells_it(void) {
    SneakpathWorld world = open_air();
    SneakpathObserverId first = add_observer(world, "guard", at(0, 0), 180),
                        second = add_observer(world, "guard", at(4, 0), 0);
    SneakpathSubject place;
    SneakpathSenseLink link;
    uint32_t count;
    OK(sneakpath_world_new_place(world, &place));
    OK(sneakpath_world_link(world, second, place, &link));
    CHECK(link.subject.place == 0 && link.meter == 0);
    OK(sneakpath_world_set_link(world, first, place, SNEAKPATH_AWARENESS_CONVINCED, at(7, 8)));
    OK(sneakpath_world_speak(world, first, place, 20));
    OK(sneakpath_world_step(world, 1, NULL));
    OK(sneakpath_world_links(world, second, &link, 1, &count));
    CHECK(count == 1 && link.subject.place == place.place && link.at.y == 8 && link.hops == 1);
    CHECK(link.sense == SNEAKPATH_SENSE_SPEECH && link.awareness == SNEAKPATH_AWARENESS_CONVINCED);
    OK(sneakpath_world_free(world));
}

static void sound_comes_through_the_games_own_doorway(void) {
    const SneakpathVec2 west[] = {{0, 0}, {10, 0}, {10, 10}, {0, 10}},
                        east[] = {{10, 0}, {20, 0}, {20, 10}, {10, 10}};
    const SneakpathAreaDef rooms[] = {
        {.ceiling = 3, .outline = {west, 4, {0}}, .name = "west"},
        {.ceiling = 3, .outline = {east, 4, {0}}, .name = "east", .tag = "vault"}};
    SneakpathChokeDef choke;
    SneakpathAreas areas;
    OK(sneakpath_choke_def_default(&choke));
    choke.from = choke.to = (SneakpathVec2){10, 9};
    choke.top = 2;
    choke.second_area = 2;
    GIVES(INVALID, sneakpath_areas_new(rooms, 2, &choke, 1, &areas));
    choke.second_area = 1;
    OK(sneakpath_areas_new(rooms, 2, &choke, 1, &areas));

    SneakpathWorld world = open_air();
    OK(sneakpath_world_set_areas(world, areas));
    OK(sneakpath_areas_free(areas));
    add_observer(world, "guard", at(12, 2), 0);
    const SneakpathSound whistle = {
        .at = {8, 2, 1}, .range = 60, .kind = SNEAKPATH_SOUND_KIND_OTHER, .other = 42};
    OK(sneakpath_world_make_sound(world, &whistle));
    OK(sneakpath_world_step(world, 0.05, NULL));
    SneakpathEvent events[8];
    uint32_t count;
    OK(sneakpath_world_events(world, events, LENGTH(events), &count));
    CHECK(count > 0 && events[0].kind == SNEAKPATH_EVENT_KIND_HEARD && events[0].subject.place);
    CHECK(events[0].sound == SNEAKPATH_SOUND_KIND_OTHER && events[0].other == 42);
    NEAR(events[0].at.x, 10), NEAR(events[0].at.y, 9);
    OK(sneakpath_world_free(world));
}

int main(void) {
    a_door_blocks_sight_until_it_is_opened();
    the_host_answers_rays_and_light();
    rays_wait_in_batches(1, SNEAKPATH_REASON_SEEN);
    rays_wait_in_batches(0, SNEAKPATH_REASON_BLOCKED);
    settings_teams_and_profiles_take_effect();
    what_is_set_is_read_back();
    a_guard_passes_on_what_the_game_tells_it();
    sound_comes_through_the_games_own_doorway();
    return 0;
}
