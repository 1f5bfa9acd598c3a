// What the senses tell a game.

using System.Runtime.InteropServices;

namespace Sneakpath
{
    /// <summary>Something that happened to an observer. Its kind says which of the rest count.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public readonly struct SenseEvent
    {
        readonly SneakpathEvent raw;

        /// <summary>When, in the world's seconds. It may fall between steps.</summary>
        public double Time => raw.time;
        /// <summary>To whom.</summary>
        public ObserverId Observer => new ObserverId(raw.observer.bits);
        /// <summary>What.</summary>
        public EventKind Kind => (EventKind)raw.kind;
        /// <summary>About what, for every kind but <c>Alertness</c>.</summary>
        public Subject Subject => new Subject(raw.subject);
        /// <summary>Where it believes the subject is, or where a sound came from.</summary>
        public Vec3 At => Axes.Unity(raw.at);
        /// <summary>For <c>Awareness</c>, the levels before and after.</summary>
        public (Awareness from, Awareness to) Awareness => ((Awareness)raw.from, (Awareness)raw.to);
        /// <summary>For <c>Awareness</c>, what last gave it the place.</summary>
        public Sense Sense => (Sense)raw.sense;
        /// <summary>For <c>Alertness</c>, the levels before and after.</summary>
        public (Alertness from, Alertness to) Alertness => ((Alertness)raw.from, (Alertness)raw.to);
        /// <summary>For <c>Heard</c>, what the sound means.</summary>
        public SoundKind Sound => (SoundKind)raw.sound;
        /// <summary>For a sound of the kind <c>Other</c>, the game's own number.</summary>
        public int Other => (int)raw.other;
        /// <summary>For <c>Heard</c>, from 1 at the source to 0 at the end of its range.</summary>
        public float Strength => (float)raw.strength;
    }

    /// <summary>What one observer knows of one subject.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public readonly struct SenseLink
    {
        readonly SneakpathSenseLink raw;

        SenseLink(SneakpathSenseLink raw) => this.raw = raw;

        internal static SenseLink? Optional(SneakpathSenseLink raw) =>
            new Subject(raw.subject) == default(Subject) ? (SenseLink?)null : new SenseLink(raw);

        /// <summary>Of what.</summary>
        public Subject Subject => new Subject(raw.subject);
        /// <summary>How sure it is.</summary>
        public Awareness Awareness => (Awareness)raw.awareness;
        /// <summary>From 0 to 1, for a detection arc.</summary>
        public float Meter => (float)raw.meter;
        /// <summary>Where it believes the subject is.</summary>
        public Vec3 At => Axes.Unity(raw.at);
        /// <summary>When that was so.</summary>
        public double Time => raw.time;
        /// <summary>How it knows.</summary>
        public Sense Sense => (Sense)raw.sense;
        /// <summary>Whether it sees the subject now.</summary>
        public bool InSight => raw.in_sight != 0;
        /// <summary>How many other observers the knowledge passed through.</summary>
        public int Hops => (int)raw.hops;
    }

    /// <summary>An observer as it is now.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public readonly struct ObserverState
    {
        readonly SneakpathObserverState raw;

        internal ObserverState(SneakpathObserverState raw) => this.raw = raw;

        /// <summary>Who.</summary>
        public ObserverId Observer => new ObserverId(raw.observer.bits);
        /// <summary>How it stands.</summary>
        public Posture Posture => new Posture(raw.posture);
        /// <summary>How wound up it is.</summary>
        public Alertness Alertness => (Alertness)raw.alertness;
        /// <summary>Whether its flashlight is lit.</summary>
        public bool Flashlight => raw.flashlight != 0;
    }

    /// <summary>How much of a target shows. Each part is from 0 to 1.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public readonly struct Visibility
    {
        readonly SneakpathVisibility raw;

        internal Visibility(SneakpathVisibility raw) => this.raw = raw;

        /// <summary>The light at its feet, flashlights included.</summary>
        public float Light => (float)raw.light;
        /// <summary>Its speed, as a share of the fastest stance's.</summary>
        public float Motion => (float)raw.motion;
        /// <summary>Its stance's visibility times its own.</summary>
        public float Exposure => (float)raw.exposure;
        /// <summary>The three as one, for a light gem.</summary>
        public float Value => (float)raw.value;
    }

    /// <summary>What an observer makes of a target.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public readonly struct Explanation
    {
        readonly SneakpathExplanation raw;

        internal Explanation(SneakpathExplanation raw) => this.raw = raw;

        /// <summary>The first test of sight that the target failed, or that it is seen.</summary>
        public Reason Reason => (Reason)raw.reason;
        /// <summary>What it knows of the target by any sense.</summary>
        public SenseLink? Link => SenseLink.Optional(raw.link);
        /// <summary>How much of the target shows.</summary>
        public Visibility Visibility => new Visibility(raw.visibility);
        /// <summary>Metres between the two, seen from above.</summary>
        public float Distance => (float)raw.distance;
        /// <summary>How strongly it shows in the shape that holds it.</summary>
        public float Stimulus => (float)raw.stimulus;
        /// <summary>When seen, how much of the meter fills each second.</summary>
        public float Rate => (float)raw.rate;
        /// <summary>When blocked, how many body points have a clear line.</summary>
        public int Clear => (int)raw.clear;
        /// <summary>When blocked, how many would have to.</summary>
        public int Needed => (int)raw.needed;
        /// <summary>When blocked by the level, by what.</summary>
        public Obstruction? Obstruction => (Obstruction?)Library.Index(raw.obstruction);
        /// <summary>The index of that in the level.</summary>
        public int? ObstructionIndex => Library.Index(raw.obstruction_index);
    }

    /// <summary>A line of the senses to draw. It says what it means, and the game picks the colour.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public readonly struct DebugLine
    {
        readonly SneakpathDebugLine raw;

        /// <summary>Whose it is.</summary>
        public ObserverId Observer => new ObserverId(raw.observer.bits);
        /// <summary>What it shows.</summary>
        public DebugKind Kind => (DebugKind)raw.kind;
        /// <summary>What its kind says, or 0.</summary>
        public int Detail => (int)raw.detail;
        /// <summary>One end.</summary>
        public Vec3 From => Axes.Unity(raw.from);
        /// <summary>The other.</summary>
        public Vec3 To => Axes.Unity(raw.to);
    }
}
