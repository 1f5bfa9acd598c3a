using System;
using System.Globalization;

namespace Sneakpath
{
    /// <summary>
    /// A place or a size in metres, in Unity's axes: x east, y up and z north. Inside Unity it converts to
    /// and from <c>Vector3</c> by itself.
    /// </summary>
    public readonly struct Vec3 : IEquatable<Vec3>
    {
        /// <summary>East.</summary>
        public readonly float X;
        /// <summary>Up.</summary>
        public readonly float Y;
        /// <summary>North.</summary>
        public readonly float Z;

        /// <summary>East, up and north.</summary>
        public Vec3(float x, float y, float z)
        {
            X = x;
            Y = y;
            Z = z;
        }

        /// <summary>Whether all three numbers are exactly the same.</summary>
        public bool Equals(Vec3 other) => X.Equals(other.X) && Y.Equals(other.Y) && Z.Equals(other.Z);

        /// <inheritdoc/>
        public override bool Equals(object other) => other is Vec3 vector && Equals(vector);

        /// <inheritdoc/>
        public override int GetHashCode() => (X, Y, Z).GetHashCode();

        /// <summary>As in <c>(1, 0, 2.5)</c>, in any culture.</summary>
        public override string ToString() =>
            string.Format(CultureInfo.InvariantCulture, "({0}, {1}, {2})", X, Y, Z);

#if UNITY_5_3_OR_NEWER
        /// <summary>The same three numbers.</summary>
        public static implicit operator Vec3(UnityEngine.Vector3 v) => new Vec3(v.x, v.y, v.z);

        /// <summary>The same three numbers.</summary>
        public static implicit operator UnityEngine.Vector3(Vec3 v) => new UnityEngine.Vector3(v.X, v.Y, v.Z);
#endif
    }
}
