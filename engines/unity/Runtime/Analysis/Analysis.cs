using System;

namespace Sneakpath
{
    /// <summary>The answer for one level, from <see cref="Level.Analyze"/>.</summary>
    public sealed unsafe class Analysis : Handle
    {
        readonly SneakpathSummary summary;

        internal Analysis(Level level, AnalysisOptions options, Work work)
        {
            work.Run(running =>
            {
                using (var pins = new Pins())
                {
                    SneakpathAnalysisOptions raw = options.Raw(pins);
                    SneakpathAnalysis made = default;
                    Status status = C.sneakpath_analyze(level.Raw, &raw, running, &made);
                    GC.KeepAlive(level);
                    Bits = made.bits;
                    return status;
                }
            });
            fixed (SneakpathSummary* gist = &summary) Check(C.sneakpath_analysis_summary(Of(Bits), gist));
        }

        /// <summary>Whether the level can be crossed unseen within the horizon.</summary>
        public Verdict Verdict => (Verdict)summary.verdict;
        /// <summary>When it is impossible, why.</summary>
        public Impossible? Reason => (Impossible?)Library.Index(summary.reason);
        /// <summary>When it is sneakable, the seconds that the fastest route takes.</summary>
        public double? Fastest => Verdict == Verdict.Sneakable ? summary.fastest : (double?)null;
        /// <summary>Unless it is impossible, the seconds before which no route can arrive.</summary>
        public double? LowerBound => Verdict != Verdict.Impossible ? summary.lower_bound : (double?)null;
        /// <summary>The seconds in which the player had to arrive.</summary>
        public double Horizon => summary.horizon;
        /// <summary>
        /// About as far as the player gets, or where they might squeeze through. Its y is 0.
        /// </summary>
        public Vec3? Obstacle => summary.has_obstacle != 0 ? Axes.Unity(summary.obstacle) : (Vec3?)null;
        /// <summary>How many routes were drawn, besides the fastest.</summary>
        public int RouteCount => (int)summary.route_count;

        /// <summary>
        /// What stops the player, in a designer's words. It is empty if the level is sneakable.
        /// </summary>
        public string ObstacleText() => Utf8.Read(this, (analysis, _, text, capacity, count) =>
            C.sneakpath_analysis_obstacle(Of(analysis), (byte*)text, capacity, count));

        /// <summary>The fastest route that was found. It throws unless the level is sneakable.</summary>
        public RoutePoint[] FastestRoute() => Points(C.SNEAKPATH_FASTEST);

        /// <summary>One of the routes that were drawn.</summary>
        public RoutePoint[] Route(int index) => Points(Library.Count(index, nameof(index)));

        /// <summary>
        /// The whole result as <c>sneakpath analyze --json</c> prints it, in the level file's axes.
        /// </summary>
        public string Json() => Utf8.Read(this, (analysis, _, text, capacity, count) =>
            C.sneakpath_analysis_json(Of(analysis), (byte*)text, capacity, count));

        /// <summary>
        /// A map with cells of so many metres. The two times, in seconds, are for the kinds that name them.
        /// </summary>
        public HeatMap Map(MapKind kind, float cell, double start = 0, double end = 0, Work work = null)
        {
            using (var map = new NativeMap())
            {
                (work ?? new Work()).Run(running =>
                {
                    var options =
                        new SneakpathMapOptions { kind = (uint)kind, cell = cell, start = start, end = end };
                    SneakpathMap made = default;
                    Status status = C.sneakpath_map_new(Of(Bits), &options, running, &made);
                    map.Bits = made.bits;
                    return status;
                });
                SneakpathGrid grid;
                Check(C.sneakpath_map_grid(map.Raw, &grid));
                var values = new float[grid.width * grid.height];
                uint count;
                fixed (float* first = values)
                    Check(C.sneakpath_map_values(map.Raw, first, (uint)values.Length, &count));
                return new HeatMap(grid, values);
            }
        }

        internal override Status Free(ulong bits) => C.sneakpath_analysis_free(Of(bits));

        static SneakpathAnalysis Of(ulong bits) => new SneakpathAnalysis { bits = bits };

        RoutePoint[] Points(uint index) => new Buffer<RoutePoint>((analysis, _, items, capacity, count) =>
            C.sneakpath_analysis_route(Of(analysis), index, (SneakpathRoutePoint*)items, capacity, count))
            .Read(this).ToArray();

        sealed class NativeMap : Handle
        {
            public SneakpathMap Raw => new SneakpathMap { bits = Bits };

            internal override Status Free(ulong bits) =>
                C.sneakpath_map_free(new SneakpathMap { bits = bits });
        }
    }
}
