using System;
using System.Runtime.CompilerServices;

namespace Sneakpath
{
    /// <summary>
    /// Between Unity's axes and the library's. Unity has y up and z north, a yaw that runs clockwise from
    /// north, and a pitch that tilts down. The library has y north and z up, a heading that runs
    /// counter-clockwise from east, and a pitch that tilts up.
    /// </summary>
    static class Axes
    {
        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        public static SneakpathVec3 Raw(Vec3 v) => new SneakpathVec3 { x = v.X, y = v.Z, z = v.Y };

        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        public static Vec3 Unity(SneakpathVec3 v) => new Vec3((float)v.x, (float)v.z, (float)v.y);

        public static SneakpathVec2 Flat(Vec3 v) => new SneakpathVec2 { x = v.X, y = v.Z };

        public static Vec3 Unity(SneakpathVec2 v) => new Vec3((float)v.x, 0, (float)v.y);

        /// <summary>From 0 to 360.</summary>
        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        public static double Heading(double yaw) => Wrapped(90 - yaw);

        /// <summary>From 0 to just under 360, as Unity gives it. The mirror is its own inverse.</summary>
        public static float Yaw(double heading)
        {
            float yaw = (float)Heading(heading);
            return yaw < 360 ? yaw : 0;
        }

        /// <summary>
        /// A turn of the head or a pitch the other way, from -180 to 180. So Unity's 350 is 10, and not -350.
        /// </summary>
        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        public static double Opposite(double angle) =>
            angle >= -180 && angle <= 180 ? 0 - angle : 180 - Wrapped(angle + 180);

        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        static double Wrapped(double angle) =>
            angle >= 0 && angle < 360 ? angle : angle < 0 && angle >= -360 ? angle + 360 : Reduced(angle);

        static double Reduced(double angle) => angle - 360 * Math.Floor(angle / 360);
    }
}
