using System;

namespace Sneakpath
{
    /// <summary>An upright box, as a collider that is turned only about y.</summary>
    public readonly struct Box
    {
        /// <summary>Its middle.</summary>
        public readonly Vec3 Center;
        /// <summary>Its full width, height and depth before it is turned. Signs do not matter.</summary>
        public readonly Vec3 Size;
        /// <summary>Degrees clockwise, seen from above.</summary>
        public readonly float Yaw;

        /// <summary>A box of a size about a middle, turned by a yaw.</summary>
        public Box(Vec3 center, Vec3 size, float yaw = 0)
        {
            Center = center;
            Size = size;
            Yaw = yaw;
        }

        internal double Top => Center.Y + Math.Abs(Size.Y) / 2.0;

        internal double Bottom => Center.Y - Math.Abs(Size.Y) / 2.0;

        /// <summary>Its outline from above, in order and in the level file's axes.</summary>
        internal SneakpathVec2[] Corners()
        {
            double sin = Math.Sin(Radians), cos = Math.Cos(Radians);
            var corners = new SneakpathVec2[4];
            for (int i = 0; i < 4; i++)
            {
                double right = Size.X * (i == 0 || i == 3 ? -0.5 : 0.5);
                double ahead = Size.Z * (i < 2 ? -0.5 : 0.5);
                corners[i].x = Center.X + right * cos + ahead * sin;
                corners[i].y = Center.Z - right * sin + ahead * cos;
            }
            return corners;
        }

        /// <summary>Whether a point is within its outline, or a millimetre from it, at any height.</summary>
        internal bool Covers(Vec3 point)
        {
            double sin = Math.Sin(Radians), cos = Math.Cos(Radians);
            double east = (double)point.X - Center.X, north = (double)point.Z - Center.Z;
            return Math.Abs(east * cos - north * sin) <= Math.Abs(Size.X) / 2.0 + 0.001
                && Math.Abs(east * sin + north * cos) <= Math.Abs(Size.Z) / 2.0 + 0.001;
        }

        double Radians => Yaw % 360.0 * Math.PI / 180;
    }
}
