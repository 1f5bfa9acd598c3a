using System.Runtime.CompilerServices;

namespace Sneakpath
{
    /// <summary>
    /// How an observer stands. The angles are in degrees, as <c>eulerAngles</c> gives them.
    /// </summary>
    public readonly struct Posture
    {
        /// <summary>Its feet.</summary>
        public readonly Vec3 At;
        /// <summary>Where the body faces: 0 along z, and 90 along x.</summary>
        public readonly float Yaw;
        /// <summary>How far the head is turned to the right of the body.</summary>
        public readonly float HeadYaw;
        /// <summary>How far the head is tilted down, at most 90 either way. 350 is the same as -10.</summary>
        public readonly float HeadPitch;

        /// <summary>Feet at a place, and looking straight ahead unless the head is given.</summary>
        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        public Posture(Vec3 at, float yaw, float headYaw = 0, float headPitch = 0)
        {
            At = at;
            Yaw = yaw;
            HeadYaw = headYaw;
            HeadPitch = headPitch;
        }

        internal Posture(SneakpathPosture raw) : this(
            Axes.Unity(raw.at), Axes.Yaw(raw.heading),
            (float)Axes.Opposite(raw.head_turn), (float)Axes.Opposite(raw.head_pitch))
        {
        }

        internal SneakpathPosture Raw
        {
            [MethodImpl(MethodImplOptions.AggressiveInlining)]
            get => new SneakpathPosture
            {
                at = Axes.Raw(At),
                heading = Axes.Heading(Yaw),
                head_turn = Axes.Opposite(HeadYaw),
                head_pitch = Axes.Opposite(HeadPitch),
            };
        }
    }
}
