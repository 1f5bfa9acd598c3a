// What a game tells the senses.

using System.Runtime.CompilerServices;
using System.Runtime.InteropServices;

namespace Sneakpath
{
    /// <summary>Something to be sensed.</summary>
    // A class, since a struct's default would show nothing and so never be seen.
    public sealed unsafe class Target
    {
        internal SneakpathTarget Raw;

        /// <summary>One with its feet at a place.</summary>
        public Target(Vec3 at, TargetKind kind = TargetKind.Player)
        {
            Library.Require();
            fixed (SneakpathTarget* raw = &Raw) Library.Check(C.sneakpath_target_default(raw));
            At = at;
            Kind = kind;
        }

        internal Target(SneakpathTarget raw) => Raw = raw;

        /// <summary>Its feet.</summary>
        public Vec3 At { get => Axes.Unity(Raw.at); set => Raw.at = Axes.Raw(value); }
        /// <summary>How closely it is examined.</summary>
        public TargetKind Kind { get => (TargetKind)Raw.kind; set => Raw.kind = (uint)value; }
        /// <summary>0 at first.</summary>
        public byte Team { get => (byte)Raw.team; set => Raw.team = value; }
        /// <summary>Multiplies how much it shows, from 0 to 1: for size, or a disguise. 1 at first.</summary>
        public float Exposure { get => (float)Raw.exposure; set => Raw.exposure = value; }
        /// <summary>How far its smell carries, in metres. 0 at first.</summary>
        public float Smell { get => (float)Raw.smell; set => Raw.smell = value; }
        /// <summary>
        /// An object's height in metres, 0.3 at first. Others take theirs from their stance.
        /// </summary>
        public float Height { get => (float)Raw.height; set => Raw.height = value; }

        /// <summary>The light on it from 0 to 1, in place of the level's. Flashlights add to it.</summary>
        public float? Light
        {
            get => Library.Flagged(Raw.has_light, Raw.light);
            set => Library.Flagged(value, out Raw.has_light, out Raw.light);
        }

        /// <summary>What multiplies the range of its footsteps, in place of the level's surfaces.</summary>
        public float? Footing
        {
            get => Library.Flagged(Raw.has_footing, Raw.footing);
            set => Library.Flagged(value, out Raw.has_footing, out Raw.footing);
        }
    }

    /// <summary>How a world does its work.</summary>
    public sealed class Settings
    {
        internal SneakpathSettings Raw;

        internal Settings(SneakpathSettings raw) => Raw = raw;

        /// <summary>Which version of each profile is in force.</summary>
        public Difficulty Difficulty
        {
            get => (Difficulty)Raw.difficulty;
            set => Raw.difficulty = (uint)value;
        }
        /// <summary>The most rays in one step. 0, as at first, is no limit.</summary>
        public int RayBudget
        {
            get => (int)Raw.ray_budget;
            set => Raw.ray_budget = Library.Count(value, "RayBudget");
        }
        /// <summary>Whether rays wait in <see cref="World.PendingRays"/> for the game to answer.</summary>
        public bool BatchRays { get => Raw.batch_rays != 0; set => Raw.batch_rays = Library.Flag(value); }
        /// <summary>A guard this many metres from every player looks about only ten times a second.</summary>
        public float RelaxBeyond { get => (float)Raw.relax_beyond; set => Raw.relax_beyond = value; }
        /// <summary>Whether a guard sees no player until it has been on screen once.</summary>
        public bool SeenFirst { get => Raw.seen_first != 0; set => Raw.seen_first = Library.Flag(value); }

        /// <summary>Whether a walking guard who is not yet searching overlooks a player in cover.</summary>
        public bool WalkPastCover
        {
            get => Raw.walk_past_cover != 0;
            set => Raw.walk_past_cover = Library.Flag(value);
        }

        /// <summary>A guard off screen and this many metres from every player hears half as far.</summary>
        public float? OffScreenBeyond
        {
            get => Library.Flagged(Raw.has_off_screen_beyond, Raw.off_screen_beyond);
            set => Library.Flagged(value, out Raw.has_off_screen_beyond, out Raw.off_screen_beyond);
        }
    }

    /// <summary>One of the moves that <see cref="World.MoveObservers"/> makes.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public readonly struct ObserverMove
    {
        readonly SneakpathObserverMove raw;

        /// <summary>How an observer will stand when the next step ends.</summary>
        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        public ObserverMove(ObserverId observer, Posture posture)
        {
            raw.observer.bits = observer.Bits;
            raw.posture = posture.Raw;
        }
    }

    /// <summary>One of the moves that <see cref="World.MoveTargets"/> makes.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public readonly struct TargetMove
    {
        readonly SneakpathTargetMove raw;

        /// <summary>Where a target's feet will be when the next step ends.</summary>
        public TargetMove(TargetId target, Vec3 at) =>
            raw = new SneakpathTargetMove { target = target.Raw, at = Axes.Raw(at) };
    }
}
