// Guards whom the game moves itself. parity.c has those whom the built-in mover does.
#include "check.h"

static SneakpathWorld world;
static SneakpathObserverId ann;

static void begin(void) {
    world = world_in_hall(
        PARTITION "guard = [{ name = 'ann', senses = 'guard', facing = 0, route = [{ at = [4, 5] }] }]");
    OK(sneakpath_guards_attach(world, NO_PLAYBOOK, NO_MAP));
    OK(sneakpath_world_guard(world, "ann", &ann));
    OK(sneakpath_world_step(world, 0.1, NULL));
}

// Steps until there is an event of this kind, for up to 20 s, and gives its index.
static uint32_t until(uint32_t kind, SneakpathGuardEvent *found) {
    for (int step = 0;; step++) {
        SneakpathGuardEvent events[16];
        uint32_t count;
        CHECK(step < 200);
        OK(sneakpath_world_step(world, 0.1, NULL));
        OK(sneakpath_guards_events(world, events, LENGTH(events), &count));
        for (uint32_t i = 0; i < count; i++) {
            *found = events[i];
            if (found->kind == kind) return i;
        }
    }
}

static void a_guard_is_sent_to_a_noise(void) {
    SneakpathGuardEvent event;
    char said[256], saying[256], text[512];
    uint32_t count;
    begin();
    throw_bottle(world, at(3, 1), 15);
    const uint32_t index = until(SNEAKPATH_GUARD_EVENT_KIND_SAID, &event);
    OK(sneakpath_guards_event_text(world, index, said, sizeof said, &count));
    OK(sneakpath_guards_saying(world, ann, saying, sizeof saying, &count));
    CHECK(said[0] && strcmp(said, saying) == 0 && event.seconds > 0 && event.guard.bits == ann.bits);
    OK(sneakpath_guards_event_key(world, index, text, sizeof text, &count));
    CHECK(strcmp(text, said) != 0);
    REFUSED("event 99", sneakpath_guards_event_key(world, 99, text, sizeof text, &count));

    while (event.to != SNEAKPATH_TASK_INVESTIGATE) until(SNEAKPATH_GUARD_EVENT_KIND_TASK, &event);
    SneakpathIntent intent, listed;
    OK(sneakpath_world_step(world, 0.1, NULL));
    OK(sneakpath_guards_intent(world, ann, &intent));
    OK(sneakpath_guards_intents(world, &listed, 1, &count));
    CHECK(memcmp(&intent, &listed, sizeof intent) == 0 && intent.stage == SNEAKPATH_STAGE_SUSPICIOUS);
    CHECK(intent.act == SNEAKPATH_ACT_GO && intent.speed > 0 && hypot(intent.at.x - 3, intent.at.y - 1) < 2);

    SneakpathAccount account;
    OK(sneakpath_guards_explain(world, ann, &account));
    CHECK(account.cause == SNEAKPATH_CAUSE_NOISE && account.at.x == 3 && account.shouts_in == -1);
    CHECK(account.task == SNEAKPATH_TASK_INVESTIGATE && account.behaviour == SNEAKPATH_NONE);
    OK(sneakpath_guards_explain_text(world, ann, text, sizeof text, &count));
    CHECK(strstr(text, "ann is suspicious"));
    SneakpathDebugLine lines[16];
    OK(sneakpath_guards_debug_lines(world, lines, LENGTH(lines), &count));
    CHECK(count > 0 && lines[0].kind == SNEAKPATH_GUARD_LINE_KIND_GOAL && lines[0].to.x == intent.at.x);

    OK(sneakpath_guards_cannot_reach(world, ann));
    OK(sneakpath_world_step(world, 0.1, NULL));
    OK(sneakpath_guards_intent(world, ann, &intent));
    CHECK(intent.act != SNEAKPATH_ACT_GO);
    OK(sneakpath_world_free(world));
}

static void a_guard_notices_only_what_others_change(void) {
    SneakpathGuardEvent event;
    begin();
    OK(sneakpath_guards_use_door(world, 0, 1));
    OK(sneakpath_guards_lock_door(world, 0, 1));
    GIVES(INVALID, sneakpath_guards_lock_door(world, 1, 1));
    for (int step = 0; step < 20; step++) OK(sneakpath_world_step(world, 0.1, NULL));
    REFUSED("SneakpathChangedKind", sneakpath_guards_report(world, (SneakpathChanged){.kind = 4}, at(7, 5)));
    OK(sneakpath_guards_report(world, (SneakpathChanged){SNEAKPATH_CHANGED_KIND_WINDOW, 3, {0}}, at(7, 5)));
    until(SNEAKPATH_GUARD_EVENT_KIND_CLAIMED, &event);
    CHECK(event.what.kind == SNEAKPATH_CHANGED_KIND_WINDOW && event.what.index == 3 && event.at.x == 7);
    OK(sneakpath_world_free(world));
}

static void gunfire_starts_a_search_whose_chances_add_up(void) {
    static SneakpathChance chances[1024];
    uint32_t count = 0;
    double sum = 0;
    begin();
    const SneakpathObserverId bob = add_observer(world, "guard", at(2, 2), 0);
    OK(sneakpath_world_step(world, 0.1, NULL));
    OK(sneakpath_guards_set_mover(world, 1));
    OK(sneakpath_guards_fire(world, bob));
    for (int step = 0; step < 200 && count == 0; step++) {
        OK(sneakpath_world_step(world, 0.1, NULL));
        OK(sneakpath_guards_debug_chances(world, chances, LENGTH(chances), &count));
    }
    for (uint32_t i = 0; i < count; i++)
        sum += chances[i].search == chances[0].search ? chances[i].chance : 0;
    CHECK(fabs(sum - 1) < 1e-3);
    OK(sneakpath_world_free(world));
}

static void guards_need_a_map_and_are_attached_once(void) {
    const SneakpathVec3 places[] = {{0, 0, 0}, {4, 0, 0}};
    const SneakpathStepDef step = {.from = 0, .to = 1};
    const char text[] = "version = 1";
    SneakpathNavMap map;
    SneakpathPlaybook playbook;
    uint32_t length;
    world = open_air();
    uint8_t *senses_alone = snapshot_of(world, &length);
    REFUSED("no level", sneakpath_guards_attach(world, NO_PLAYBOOK, NO_MAP));
    OK(sneakpath_nav_map_from_graph(
        &(SneakpathGraphDef){.places = places, .place_count = 2, .steps = &step, .step_count = 1}, &map));
    OK(sneakpath_playbook_from_toml(text, sizeof text, NULL, &playbook));
    OK(sneakpath_guards_attach(world, playbook, map));
    REFUSED("already", sneakpath_guards_attach(world, playbook, map));
    GIVES(INVALID, sneakpath_world_restore(world, senses_alone, length));
    OK(sneakpath_guards_set_playbook(world, playbook));
    OK(sneakpath_playbook_free(playbook));
    GIVES(STALE_HANDLE, sneakpath_guards_set_playbook(world, playbook));
    OK(sneakpath_nav_map_free(map));
    OK(sneakpath_world_step(world, 0.1, NULL));
    OK(sneakpath_world_free(world));
    free(senses_alone);
}

int main(void) {
    a_guard_is_sent_to_a_noise();
    a_guard_notices_only_what_others_change();
    gunfire_starts_a_search_whose_chances_add_up();
    guards_need_a_map_and_are_attached_once();
    return 0;
}
