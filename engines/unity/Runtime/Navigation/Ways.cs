// What a search for a way gives.

using System.Runtime.InteropServices;

namespace Sneakpath
{
    /// <summary>A corner of a path.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public readonly struct Waypoint
    {
        readonly SneakpathWaypoint raw;

        /// <summary>A corner of a game's own path, to be measured.</summary>
        public Waypoint(Vec3 at) =>
            raw =
                new SneakpathWaypoint { at = Axes.Raw(at), link = C.SNEAKPATH_NONE, door = C.SNEAKPATH_NONE };

        /// <summary>Where the feet are.</summary>
        public Vec3 At => Axes.Unity(raw.at);
        /// <summary>The index of the link that leads here from the corner before.</summary>
        public int? Link => Library.Index(raw.link);
        /// <summary>
        /// That of the door on the way here, open or shut. Open it at the start of its first leg.
        /// </summary>
        public int? Door => Library.Index(raw.door);
    }

    /// <summary>What a path is like.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public readonly struct Measures
    {
        readonly SneakpathMeasures raw;

        internal Measures(SneakpathMeasures raw) => this.raw = raw;

        /// <summary>In metres.</summary>
        public float Length => (float)raw.length;
        /// <summary>The share of it within half a metre of a wall.</summary>
        public float AlongWalls => (float)raw.along_walls;
        /// <summary>The share that a known observer sees.</summary>
        public float Exposure => (float)raw.exposure;
        /// <summary>The mean light on it.</summary>
        public float Light => (float)raw.light;
    }

    /// <summary>The end of one straight leg of an unseen route. One that goes nowhere is a wait.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public readonly struct UnseenMove
    {
        readonly SneakpathMove raw;

        /// <summary>Where the feet are then.</summary>
        public Vec3 At => Axes.Unity(raw.at);
        /// <summary>The world's time then.</summary>
        public double Time => raw.time;
        /// <summary>The index of the link that the leg takes.</summary>
        public int? Link => Library.Index(raw.link);
        /// <summary>That of the door to open then.</summary>
        public int? Opens => Library.Index(raw.opens);
        /// <summary>That of the door to shut then.</summary>
        public int? Shuts => Library.Index(raw.shuts);
    }
}
