// Prints a level's verdict and where its routes go, as an engine's editor might. It is both C99 and C++.
#include <stdio.h>
#include <stdlib.h>

#include "sneakpath.h"

int main(int argc, char **argv) {
    SneakpathLevel level = {0};
    SneakpathAnalysis analysis = {0};
    SneakpathMap map = {0};
    const SneakpathMapOptions heat = {1.0, 0, 0, SNEAKPATH_MAP_KIND_HEAT, {0}};
    SneakpathSummary summary;
    SneakpathGrid grid;
    const char *verdict;

    // A status of 0 is success, so the first failure ends the chain.
    const int failed = sneakpath_level_load(argc > 1 ? argv[1] : "level.toml", &level) ||
                       sneakpath_analyze(level, NULL, NULL, &analysis) ||
                       sneakpath_analysis_summary(analysis, &summary) ||
                       sneakpath_name(SNEAKPATH_ENUM_VERDICT, summary.verdict, &verdict) ||
                       sneakpath_map_new(analysis, &heat, NULL, &map) || sneakpath_map_grid(map, &grid);
    if (failed) {
        SneakpathError error;
        sneakpath_last_error(&error);
        fprintf(stderr, "%s\n", error.text);
    } else {
        printf("%s, with %u routes\n", verdict, (unsigned)summary.route_count);
        uint32_t count = grid.width * grid.height;
        float *values = (float *)malloc(count * sizeof *values);
        if (values && sneakpath_map_values(map, values, count, &count) == SNEAKPATH_STATUS_OK) {
            for (uint32_t row = grid.height; row-- > 0; putchar('\n')) {
                const float *cells = values + row * grid.width;
                for (uint32_t x = 0; x < grid.width; x++) putchar(" .:+#"[(int)(cells[x] * 4 + 0.9f)]);
            }
        }
        free(values);
    }
    sneakpath_map_free(map);
    sneakpath_analysis_free(analysis);
    sneakpath_level_free(level);
    return failed;
}
