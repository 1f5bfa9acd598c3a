using System;

namespace Sneakpath
{
    /// <summary>What a path cares about besides its length. The default is the shortest path.</summary>
    public readonly struct Style
    {
        internal readonly StyleKind Kind;
        internal readonly float Gamma;
        internal readonly Watch Watch;

        Style(StyleKind kind, float gamma, Watch watch)
        {
            Kind = kind;
            Gamma = gamma;
            Watch = watch;
        }

        /// <summary>Long straight legs, well clear of walls.</summary>
        public static Style Aesthetic => new Style(StyleKind.Aesthetic, 0, null);

        /// <summary>Hugs walls above 0 and shuns them below, from -0.9 to 0.9.</summary>
        public static Style Stealthy(float gamma) => new Style(StyleKind.Stealthy, gamma, null);

        /// <summary>Keeps to the dark and out of sight.</summary>
        public static Style Covert(Watch watch) =>
            new Style(StyleKind.Covert, 0, Library.Given(watch, nameof(watch)));
    }

    /// <summary>
    /// Finds ways, and holds the last one. It reuses its memory, so keep one for each thread. A search throws
    /// if either end is in a wall or off the map, and is false if there is no way.
    /// </summary>
    public sealed unsafe class Pathfinder : Handle
    {
        readonly Buffer<Waypoint> points = new Buffer<Waypoint>((finder, _, items, capacity, count) =>
            C.sneakpath_pathfinder_points(Of(finder), (SneakpathWaypoint*)items, capacity, count), 64);

        /// <summary>One that has found nothing yet.</summary>
        public Pathfinder()
        {
            SneakpathPathfinder made;
            Check(C.sneakpath_pathfinder_new(&made));
            Bits = made.bits;
        }

        /// <summary>The metres walked on the last path.</summary>
        public float Length { get; private set; }

        /// <summary>
        /// The metres that the body could walk in the time of the last path, with doors and links.
        /// </summary>
        public float Cost { get; private set; }

        /// <summary>
        /// The corners of the last path, from the start to the goal. The next call overwrites them.
        /// </summary>
        public ReadOnlySpan<Waypoint> Points() => points.Read(this);

        /// <summary>Finds the quickest way between two points.</summary>
        public bool Shortest(NavMap map, Vec3 from, Vec3 to)
        {
            SneakpathPath path;
            Check(C.sneakpath_pathfinder_shortest(Of(Bits), Raw(map), Axes.Raw(from), Axes.Raw(to), &path),
                map);
            return Keep(path);
        }

        /// <summary>The same in a style. A style never closes a way.</summary>
        public bool Styled(NavMap map, Vec3 from, Vec3 to, Style style)
        {
            SneakpathPath path = default;
            Status status;
            using (var loan = new Watch.Loan(style.Watch))
            {
                SneakpathWatch watch = loan.Raw;
                var raw = new SneakpathStyle { kind = (uint)style.Kind, gamma = style.Gamma, watch = &watch };
                status = C.sneakpath_pathfinder_styled(
                    Of(Bits), Raw(map), Axes.Raw(from), Axes.Raw(to), &raw, &path);
                if (status == Status.Ok) Keep(path);
            }
            Check(status, map, style.Watch);
            return path.found != 0;
        }

        /// <summary>
        /// Finds the way to the nearest place that a watch does not see, within so many metres of cost. A
        /// path of one point means that the start is unseen already.
        /// </summary>
        public bool HidingPlace(NavMap map, Vec3 from, Watch watch, float reach)
        {
            SneakpathPath path = default;
            Status status;
            using (var loan = new Watch.Loan(Library.Given(watch, nameof(watch))))
            {
                SneakpathWatch raw = loan.Raw;
                status = C.sneakpath_pathfinder_hiding_place(
                    Of(Bits), Raw(map), Axes.Raw(from), &raw, reach, &path);
                if (status == Status.Ok) Keep(path);
            }
            Check(status, map, watch);
            return path.found != 0;
        }

        /// <summary>
        /// Finds a way for a target, from where it is now, on which no observer notices it, or else to
        /// somewhere safe to wait. It is null if not even that was found. The map must be of the world's
        /// level.
        /// </summary>
        public UnseenRoute Unseen(
            NavMap map, World world, TargetId target, Vec3 to, UnseenOptions options = null)
        {
            SneakpathUnseenOptions trip = UnseenOptions.Raw(options);
            SneakpathWorld within = Library.Given(world, nameof(world)).Raw;
            SneakpathUnseenRoute route;
            Status status =
                C.sneakpath_pathfinder_unseen(
                    Of(Bits), Raw(map), within, target.Raw, Axes.Raw(to), &trip, &route);
            Check(status, map, world);
            return route.bits == 0 ? null : new UnseenRoute { Bits = route.bits };
        }

        internal override Status Free(ulong bits) => C.sneakpath_pathfinder_free(Of(bits));

        static SneakpathPathfinder Of(ulong bits) => new SneakpathPathfinder { bits = bits };

        static SneakpathNavMap Raw(NavMap map) => Library.Given(map, nameof(map)).Raw;

        bool Keep(SneakpathPath path)
        {
            Length = (float)path.length;
            Cost = (float)path.cost;
            return path.found != 0;
        }
    }
}
