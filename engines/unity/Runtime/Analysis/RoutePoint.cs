using System.Runtime.InteropServices;

namespace Sneakpath
{
    /// <summary>
    /// The player goes straight from each point to the next, or waits if they are the same.
    /// </summary>
    [StructLayout(LayoutKind.Sequential)]
    public readonly struct RoutePoint
    {
        readonly SneakpathRoutePoint raw;

        /// <summary>Where the feet are.</summary>
        public Vec3 At => Axes.Unity(raw.at);
        /// <summary>When, in seconds.</summary>
        public double Time => raw.time;
    }
}
