// Each kind of mistake gives its status and its words, and changes nothing.
#include <pthread.h>

#include "check.h"

static void wrong_handles_are_refused(void) {
    SneakpathLevel level = hall("");
    SneakpathWorld freed = open_air();
    OK(sneakpath_world_free(freed));
    GIVES(STALE_HANDLE, sneakpath_world_free(freed));
    CHECK(strstr(last_error().message, "freed") && last_error().status == SNEAKPATH_STATUS_STALE_HANDLE);

    // This takes the freed one's slot.
    SneakpathWorld world = open_air();
    const uint64_t wrong[] = {freed.bits, level.bits, 0, 1, UINT64_MAX, world.bits + 1, world.bits + 9999};
    for (uint32_t i = 0; i < LENGTH(wrong); i++) {
        GIVES(STALE_HANDLE, sneakpath_world_step((SneakpathWorld){wrong[i]}, 1, NULL));
    }
    GIVES(STALE_HANDLE, sneakpath_level_free((SneakpathLevel){world.bits}));
    OK(sneakpath_world_free((SneakpathWorld){0}));
    OK(sneakpath_world_step(world, 1, NULL));
    OK(sneakpath_world_free(world));
    OK(sneakpath_level_free(level));
}

static void a_failed_call_changes_nothing(void) {
    SneakpathWorld world = world_in_hall(PARTITION);
    SneakpathObserverId guard = add_observer(world, "guard", at(2, 2), 0),
                        gone = add_observer(world, "dog", at(3, 3), 0);
    SneakpathTargetId thief = add_player(world, at(5, 2)), id = {7};
    OK(sneakpath_world_remove_observer(world, gone));
    uint32_t length, after_length, flag;
    uint8_t *before = snapshot_of(world, &length);

    SneakpathTarget target;
    OK(sneakpath_target_default(&target));
    GIVES(NULL_POINTER, sneakpath_world_add_target(world, &target, NULL));
    GIVES(NULL_POINTER, sneakpath_world_add_target(world, NULL, &id));
    GIVES(NULL_POINTER, sneakpath_world_new_place(world, NULL));
    GIVES(NULL_POINTER, sneakpath_world_move_targets(world, NULL, 1));
    GIVES(NULL_POINTER, sneakpath_world_events(world, NULL, 1, &flag));
    GIVES(NULL_POINTER, sneakpath_world_set_stance(world, thief, NULL));
    GIVES(NULL_POINTER, sneakpath_world_step(world, 1, &(SneakpathHost){0}));
    CHECK(strstr(last_error().text, "is_clear"));
    GIVES(NULL_POINTER, sneakpath_last_error(NULL));
    GIVES(BAD_UTF8, sneakpath_world_set_stance(world, thief,
                                               "cro\xfc"
                                               "ch"));
    GIVES(STALE_ID, sneakpath_world_remove_observer(world, gone));
    GIVES(STALE_ID, sneakpath_world_move_observer(world, gone, &(SneakpathPosture){0}));
    GIVES(STALE_ID, sneakpath_world_move_target(world, NOBODY, at(1, 1)));
    GIVES(STALE_ID, sneakpath_world_set_door(world, 0, 1, id));
    GIVES(STALE_ID, sneakpath_world_answer_rays(world, &(SneakpathRayAnswer){.id = 99}, 1));

    const double bad[] = {NAN, INFINITY, -INFINITY};
    for (uint32_t i = 0; i < LENGTH(bad); i++) {
        REFUSED("a step", sneakpath_world_step(world, bad[i], NULL));
        REFUSED("coordinate", sneakpath_world_move_target(world, thief, at(bad[i], 0)));
        REFUSED("heading",
                sneakpath_world_move_observer(world, guard, &(SneakpathPosture){.heading = bad[i]}));
        REFUSED("range", sneakpath_world_make_sound(world, &(SneakpathSound){.range = bad[i]}));
        REFUSED("light",
                sneakpath_world_add_target(world, &(SneakpathTarget){.has_light = 1, .light = bad[i]}, &id));
        GIVES(INVALID, sneakpath_world_set_masking(world, guard, 1, bad[i]));
    }
    REFUSED("SneakpathAlertness", sneakpath_world_set_alertness(world, guard, 4));
    REFUSED("SneakpathFlashlight", sneakpath_world_set_flashlight(world, guard, SNEAKPATH_NONE));
    REFUSED("SneakpathTargetKind", sneakpath_world_add_target(world, &(SneakpathTarget){.kind = 3}, &id));
    REFUSED("SneakpathSoundKind", sneakpath_world_make_sound(world, &(SneakpathSound){.kind = 7}));
    REFUSED("SneakpathDifficulty",
            sneakpath_world_change_settings(world, &(SneakpathSettings){.difficulty = 3}));
    REFUSED("team", sneakpath_world_set_relation(world, 256, 0, 0));
    REFUSED("reserved", sneakpath_world_add_target(world, &(SneakpathTarget){.reserved[7] = 1}, &id));
    REFUSED("subject", sneakpath_world_speak(world, guard, (SneakpathSubject){thief, 1}, 5));
    REFUSED("crouch", sneakpath_world_set_stance(world, thief, "crouhc"));
    REFUSED("door 1", sneakpath_world_door(world, 1, &flag));
    REFUSED("aligned", sneakpath_world_time(world, (double *)((uintptr_t)&target + 1)));
    REFUSED("sneakpath_guards_attach", sneakpath_guards_set_mover(world, 1));

    GIVES(INVALID, sneakpath_world_restore(world, NULL, 0));
    for (uint32_t i = 0; i < length; i += 7) {
        GIVES(INVALID, sneakpath_world_restore(world, before, i));
        before[i] ^= 0x10;
        GIVES(INVALID, sneakpath_world_restore(world, before, length));
        before[i] ^= 0x10;
    }
    uint8_t *after = snapshot_of(world, &after_length);
    CHECK(id.bits == 7 && length == after_length && memcmp(before, after, length) == 0);
    free(before), free(after);
    OK(sneakpath_world_free(world));
}

static void a_bad_move_does_not_hold_up_the_others(void) {
    SneakpathWorld world = open_air();
    SneakpathTargetId thief = add_player(world, at(0, 0));
    const SneakpathTargetMove moves[] = {
        {thief, at(1, 0)}, {NOBODY, at(2, 0)}, {thief, at(3, 0)}, {thief, at(NAN, 0)}};
    GIVES(STALE_ID, sneakpath_world_move_targets(world, moves, 4));
    CHECK(strstr(last_error().text, "item 1: "));
    REFUSED("item 1: ", sneakpath_world_move_targets(world, moves + 2, 2));
    SneakpathTarget target;
    OK(sneakpath_world_target(world, thief, &target));
    CHECK(target.at.x == 3);
    OK(sneakpath_world_free(world));
}

static void a_bad_file_is_named_with_its_line_and_fix(void) {
    SneakpathLevel level = {0};
    const char typo[] = "\xef\xbb\xbfversion = 1\r\nbounds = [0, 0, 9, 9]\r\nplayer = { start = [1, 1] }\r\n"
                        "goal = { at = [8, 8] }\r\nambiant = 1\r\n";
    REFUSED("yard.toml:5:1: ",
            sneakpath_level_from_toml(typo, sizeof typo, "yard.toml", NO_PROFILES, &level));
    CHECK(last_error().line == 5 && last_error().column == 1 && strstr(last_error().fix, "ambient"));
    const char latin[] = "version = 1\nname = 'Zo\xeb'";
    GIVES(BAD_UTF8, sneakpath_level_from_toml(latin, sizeof latin, "old.toml", NO_PROFILES, &level));
    CHECK(strstr(last_error().text, "old.toml") && strstr(last_error().text, "line 2"));
    GIVES(NULL_POINTER, sneakpath_level_from_toml(NULL, 4, NULL, NO_PROFILES, &level));
    GIVES(INVALID, sneakpath_level_from_toml("a\0b", 3, NULL, NO_PROFILES, &level));
    REFUSED("missing.toml", sneakpath_level_load("missing.toml", &level));
    REFUSED("missing.toml", sneakpath_profiles_load("missing.toml", &(SneakpathProfiles){0}));
    REFUSED("missing.toml", sneakpath_playbook_load("missing.toml", &(SneakpathPlaybook){0}));
    CHECK(level.bits == 0);
}

static void a_short_buffer_gets_what_fits_and_the_size(void) {
    SneakpathWorld world =
        world_in_hall("guard = [{ name = 'Zo\xc3\xab', senses = 'guard', route = [{ at = [9, 9] }] }]");
    SneakpathObserverId dog = add_observer(world, "dog", at(3, 3), 0);
    // On the heap, where valgrind sees an overrun.
    SneakpathObserverState *state = malloc(sizeof *state);
    char *text = malloc(4);
    uint32_t count;
    GIVES(SHORT_BUFFER, sneakpath_world_observers(world, state, 1, &count));
    CHECK(count == 2 && state->posture.at.x == 9);
    GIVES(SHORT_BUFFER, sneakpath_world_guard_name(world, state->observer, text, 4, &count));
    CHECK(count == 5 && strcmp(text, "Zo") == 0);
    OK(sneakpath_world_guard_name(world, dog, text, 1, &count));
    CHECK(count == 1 && text[0] == 0);
    free(state), free(text);
    OK(sneakpath_world_free(world));
}

typedef struct {
    SneakpathWorld stepping, other;
    int calls;
} Meddler;

static void *meddle(void *user) {
    const Meddler *meddler = user;
    double time;
    GIVES(BUSY, sneakpath_world_step(meddler->stepping, 1, NULL));
    GIVES(BUSY, sneakpath_world_time(meddler->stepping, &time));
    GIVES(BUSY, sneakpath_world_free(meddler->stepping));
    OK(sneakpath_world_step(meddler->other, 1, NULL));
    return NULL;
}

static void *meddle_afresh(void *user) {
    CHECK(last_error().status == SNEAKPATH_STATUS_OK && last_error().text[0] == 0);
    return meddle(user);
}

static uint32_t meddle_from_callback(void *user, const SneakpathRay *ray) {
    pthread_t thread;
    (void)ray;
    if (((Meddler *)user)->calls++ == 0) {
        meddle(user);
        // The step is certain to be under way for all of this thread's life.
        CHECK(pthread_create(&thread, NULL, meddle_afresh, user) == 0 && pthread_join(thread, NULL) == 0);
    }
    return 1;
}

static void a_world_in_a_step_is_busy_to_callbacks_and_other_threads(void) {
    Meddler meddler = {open_air(), open_air(), 0};
    add_observer(meddler.stepping, "guard", at(0, 0), 0);
    add_player(meddler.stepping, at(4, 0));
    OK(sneakpath_world_step(meddler.stepping, 0.25,
                            &(SneakpathHost){.user = &meddler, .is_clear = meddle_from_callback}));
    double stepping, other;
    OK(sneakpath_world_time(meddler.stepping, &stepping));
    OK(sneakpath_world_time(meddler.other, &other));
    CHECK(stepping == 0.25 && other == 2);
    OK(sneakpath_world_free(meddler.stepping));
    OK(sneakpath_world_free(meddler.other));
}

int main(void) {
    wrong_handles_are_refused();
    a_failed_call_changes_nothing();
    a_bad_move_does_not_hold_up_the_others();
    a_bad_file_is_named_with_its_line_and_fix();
    a_short_buffer_gets_what_fits_and_the_size();
    a_world_in_a_step_is_busy_to_callbacks_and_other_threads();
    return 0;
}
