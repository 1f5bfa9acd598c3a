using System;
using System.Runtime.InteropServices;

namespace Sneakpath
{
    /// <summary>The body that a map of a level is for.</summary>
    public sealed class NavOptions
    {
        /// <summary>Whose rights apply at doors and links.</summary>
        public Walker Walker;
        /// <summary>In metres. Usually 0.3.</summary>
        public float? Radius;
        /// <summary>Turns the seconds of a door or a link into metres. Usually 1.5 metres a second.</summary>
        public float? Speed;
        /// <summary>The metres between places. With 0 it is 0.5, or more on a large level.</summary>
        public float Cell;
    }

    /// <summary>A way between two places of a game's own graph.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public readonly struct StepDef
    {
        readonly SneakpathStepDef raw;

        /// <summary>
        /// Between the places at two indices. It is straight unless it is given a length in metres.
        /// </summary>
        public StepDef(int from, int to, bool isOneWay = false, float? length = null, int? door = null) =>
            raw = new SneakpathStepDef
            {
                from = Library.Count(from, nameof(from)),
                to = Library.Count(to, nameof(to)),
                one_way = Library.Flag(isOneWay),
                has_length = Library.Flag(length.HasValue),
                length = length ?? 0,
                has_door = Library.Flag(door.HasValue),
                door = Library.Count(door ?? 0, nameof(door)),
            };
    }

    /// <summary>
    /// The places where one kind of body can stand, the steps between them, and the doors' state.
    /// </summary>
    public sealed unsafe class NavMap : Handle
    {
        /// <summary>A map of a level, with its doors as they are at first. Make it while loading.</summary>
        public NavMap(Level level, NavOptions options = null)
        {
            SneakpathNavOptions raw;
            Check(C.sneakpath_nav_options_default(&raw));
            if (options != null)
            {
                raw.walker = (uint)options.Walker;
                raw.radius = options.Radius ?? raw.radius;
                raw.speed = options.Speed ?? raw.speed;
                raw.cell = options.Cell;
            }
            SneakpathNavMap made;
            Check(C.sneakpath_nav_map_new(Library.Given(level, nameof(level)).Raw, &raw, &made), level);
            Bits = made.bits;
        }

        NavMap()
        {
        }

        internal SneakpathNavMap Raw => new SneakpathNavMap { bits = Bits };

        /// <summary>
        /// A map of a game's own places and steps. <paramref name="doors"/> has the metres that opening each
        /// is worth, and they begin shut. <paramref name="areas"/> are the rooms that the places are in.
        /// </summary>
        public static NavMap FromGraph(
            Vec3[] places, StepDef[] steps, float[] doors = null, Areas areas = null)
        {
            var map = new NavMap();
            double[] costs = Array.ConvertAll(doors ?? new float[0], cost => (double)cost);
            SneakpathNavMap made;
            fixed (SneakpathVec3* place = Array.ConvertAll(Library.Given(places, nameof(places)), Axes.Raw))
            fixed (StepDef* step = Library.Given(steps, nameof(steps)))
            fixed (double* door = costs)
            {
                var graph = new SneakpathGraphDef
                {
                    places = place, place_count = (uint)places.Length,
                    steps = (SneakpathStepDef*)step, step_count = (uint)steps.Length,
                    doors = door, door_count = (uint)costs.Length,
                    areas = areas?.Raw ?? default,
                };
                map.Check(C.sneakpath_nav_map_from_graph(&graph, &made), areas);
            }
            map.Bits = made.bits;
            return map;
        }

        /// <summary>What the door at this index is to the body.</summary>
        public DoorState Door(int door)
        {
            uint state;
            Check(C.sneakpath_nav_map_door(Raw, Library.Count(door, nameof(door)), &state));
            return (DoorState)state;
        }

        /// <summary>
        /// Changes a door. Locked or shut is also what it goes back to when the world shuts it.
        /// </summary>
        public void SetDoor(int door, DoorState state) =>
            Check(C.sneakpath_nav_map_set_door(Raw, Library.Count(door, nameof(door)), (uint)state));

        /// <summary>Opens and shuts the doors to match a world's. Call it after each step.</summary>
        public void Follow(World world) =>
            Check(C.sneakpath_nav_map_follow(Raw, Library.Given(world, nameof(world)).Raw), world);

        /// <summary>Measures a path, whoever made it. With no watch, its exposure and light are 0.</summary>
        public Measures Measure(ReadOnlySpan<Waypoint> points, Watch watch = null)
        {
            SneakpathNavMap map = Raw;
            SneakpathMeasures measures;
            Status status;
            fixed (Waypoint* first = &MemoryMarshal.GetReference(points))
            using (var loan = new Watch.Loan(watch))
            {
                SneakpathWatch raw = loan.Raw;
                status = C.sneakpath_nav_map_measure(
                    map, (SneakpathWaypoint*)first, (uint)points.Length,
                    watch == null ? null : &raw, &measures);
            }
            Check(status, watch);
            return new Measures(measures);
        }

        internal override Status Free(ulong bits) =>
            C.sneakpath_nav_map_free(new SneakpathNavMap { bits = bits });
    }
}
