// Verdicts, routes and maps. With the argument "absent", the library must be one without the analyser.
#include <pthread.h>

#include "check.h"

static SneakpathAnalysisOptions options;
static SneakpathAnalysis analysis;
static SneakpathSummary summary;

static void analyse(const char *more) {
    SneakpathLevel level = hall(more);
    OK(sneakpath_analysis_free(analysis));
    OK(sneakpath_analyze(level, &options, &(SneakpathWork){.threads = 2}, &analysis));
    OK(sneakpath_level_free(level));
    OK(sneakpath_analysis_summary(analysis, &summary));
}

// Of a map with cells of 1 m.
static float value_at(uint32_t kind, double time, int x, int y) {
    SneakpathMap map;
    SneakpathGrid grid;
    float values[20 * 10];
    uint32_t count;
    OK(sneakpath_map_new(analysis, &(SneakpathMapOptions){1, time, time, kind, {0}}, NULL, &map));
    OK(sneakpath_map_grid(map, &grid));
    OK(sneakpath_map_values(map, values, LENGTH(values), &count));
    CHECK(grid.width == 20 && grid.height == 10 && grid.cell == 1 && grid.origin.x == 0 && count == 200);
    OK(sneakpath_map_free(map));
    return values[y * 20 + x];
}

static void a_sneakable_level_has_routes_and_maps(void) {
    SneakpathRoutePoint points[256];
    uint32_t count;
    analyse("guard = [{ name = 'owl', view = { angle = 360, range = 2 }, route = [{ at = [10, 9] }] }]");
    CHECK(summary.verdict == SNEAKPATH_VERDICT_SNEAKABLE && summary.reason == SNEAKPATH_NONE);
    // 17.5 m to the goal's edge, at 2 m/s.
    CHECK(fabs(summary.fastest - 8.75) < 0.1 && summary.lower_bound <= summary.fastest &&
          !summary.has_obstacle);
    OK(sneakpath_analysis_route(analysis, SNEAKPATH_FASTEST, points, LENGTH(points), &count));
    CHECK(points[0].at.x == 1 && points[0].at.y == 5 && points[count - 1].time == summary.fastest);
    CHECK(summary.route_count == 5 && summary.horizon == 15);
    OK(sneakpath_analysis_route(analysis, 4, points, LENGTH(points), &count));
    REFUSED("route 5", sneakpath_analysis_route(analysis, 5, points, LENGTH(points), &count));

    CHECK(value_at(SNEAKPATH_MAP_KIND_HEAT, 0, 1, 5) == 1 &&
          value_at(SNEAKPATH_MAP_KIND_HEAT, 0, 10, 9) == 0);
    CHECK(value_at(SNEAKPATH_MAP_KIND_HEAT_AT, 0, 1, 5) == 1 &&
          value_at(SNEAKPATH_MAP_KIND_HEAT_AT, 15.5, 1, 5) == 0);
    CHECK(value_at(SNEAKPATH_MAP_KIND_WATCHED, 0, 10, 8) == 1 &&
          value_at(SNEAKPATH_MAP_KIND_WATCHED, 0, 10, 1) == 0);
    CHECK(value_at(SNEAKPATH_MAP_KIND_SEEN_DURING, 3, 10, 8) == 1);
    SneakpathMap map;
    for (uint32_t kind = 0; kind < 5; kind++) {
        GIVES(INVALID,
              sneakpath_map_new(analysis, &(SneakpathMapOptions){.cell = NAN, .kind = kind}, NULL, &map));
    }
    GIVES(INVALID,
          sneakpath_map_new(analysis, &(SneakpathMapOptions){1, NAN, 0, SNEAKPATH_MAP_KIND_HEAT_AT, {0}},
                            NULL, &map));

    GIVES(SHORT_BUFFER, sneakpath_analysis_json(analysis, NULL, 0, &count));
    char *json = malloc(count);
    OK(sneakpath_analysis_json(analysis, json, count, &count));
    CHECK(json[0] == '{' && strlen(json) == count - 1 && strstr(json, "\"verdict\":\"sneakable\""));
    free(json);
}

static void a_route_rises_with_its_floor(void) {
    SneakpathRoutePoint points[256];
    uint32_t count;
    options.verdict_only = 1;
    analyse(
        "floor = [{ name = 'stage', elevation = 2, rect = [8, 0, 12, 10] }]\n"
        "wall = [{ rect = [8, 0, 12, 10], height = 1.9 }]\n"
        "link = [{ name = 'up', kind = 'stairs', from = [7, 5], to = { at = [9, 5], floor = 'stage' },"
        " duration = 1 },\n"
        "{ name = 'down', kind = 'stairs', from = { at = [11, 5], floor = 'stage' },"
        " to = [13, 5], duration = 1 }]");
    OK(sneakpath_analysis_route(analysis, SNEAKPATH_FASTEST, points, LENGTH(points), &count));
    for (uint32_t i = 0; i < count; i++) CHECK(points[i].at.z == (fabs(points[i].at.x - 10) < 2 ? 2 : 0));
    CHECK(count >= 6 && summary.route_count == 0);
}

static void an_impossible_level_says_why(void) {
    char text[1024];
    uint32_t count;
    analyse("guard = [{ name = 'owl', view = { angle = 360, range = 7 }, route = [{ at = [10, 5] }] }]");
    CHECK(summary.verdict == SNEAKPATH_VERDICT_IMPOSSIBLE && summary.reason == SNEAKPATH_IMPOSSIBLE_GUARDED);
    OK(sneakpath_analysis_obstacle(analysis, text, sizeof text, &count));
    CHECK(strstr(text, "owl") && summary.has_obstacle && summary.obstacle.x < 10);
    REFUSED("fastest", sneakpath_analysis_route(analysis, SNEAKPATH_FASTEST, NULL, 0, &count));

    options.avoid = (const char *const[]){"moat"};
    options.avoid_count = 1;
    analyse("zone = [{ name = 'moat', rect = [9, 0, 11, 10] }]");
    CHECK(summary.verdict == SNEAKPATH_VERDICT_IMPOSSIBLE);
    options.avoid_count = 0;
    options.avoid = NULL;
}

static uint32_t stop(void *user, const char *stage, double done) {
    CHECK(pthread_equal(*(pthread_t *)user, pthread_self()) && stage[0] && done >= 0 && done <= 1);
    return strcmp(stage, "starting") == 0;
}

static void bad_options_and_cancelling_give_a_status(void) {
    SneakpathLevel level =
        hall("guard = [{ name = 'ann', senses = 'guard', route = [{ at = [10, 9] }, { at = [10, 1] }] }]");
    SneakpathAnalysis none = {0};
    pthread_t self = pthread_self();
    OK(sneakpath_analysis_options_default(&options));
    // Far more work than could be done before the first report.
    options.routes = 100000;
    GIVES(CANCELLED,
          sneakpath_analyze(level, &options, &(SneakpathWork){.user = &self, .progress = stop}, &none));
    REFUSED("threads", sneakpath_analyze(level, NULL, &(SneakpathWork){.threads = 2000}, &none));
    options.horizon = NAN;
    REFUSED("horizon", sneakpath_analyze(level, &options, NULL, &none));
    options.horizon = 0;
    options.start = "roof";
    REFUSED("roof", sneakpath_analyze(level, &options, NULL, &none));
    options.difficulty = 3;
    REFUSED("SneakpathDifficulty", sneakpath_analyze(level, &options, NULL, &none));
    CHECK(none.bits == 0);
    OK(sneakpath_level_free(level));
}

int main(int argc, char **argv) {
    SneakpathVersion version;
    OK(sneakpath_version(&version));
    CHECK(version.abi == SNEAKPATH_ABI_VERSION && version.major + version.minor > 0);
    if (argc > 1 && strcmp(argv[1], "absent") == 0) {
        SneakpathLevel level = hall("");
        CHECK(!version.has_analysis);
        GIVES(UNSUPPORTED, sneakpath_analyze(level, NULL, NULL, &analysis));
        return (int)sneakpath_level_free(level);
    }
    CHECK(version.has_analysis);
    OK(sneakpath_analysis_options_default(&options));
    options.routes = 5;
    options.horizon = 15;
    a_sneakable_level_has_routes_and_maps();
    a_route_rises_with_its_floor();
    an_impossible_level_says_why();
    bad_options_and_cancelling_give_a_status();
    OK(sneakpath_analysis_free(analysis));
    return 0;
}
