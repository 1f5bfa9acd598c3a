// What guards tell a game.

using System.Runtime.InteropServices;

namespace Sneakpath
{
    /// <summary>Something that has changed, which a guard may notice.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public readonly struct Changed
    {
        readonly SneakpathChanged raw;

        internal Changed(SneakpathChanged raw) => this.raw = raw;

        /// <summary>The door, window or light at this index.</summary>
        public Changed(ChangedKind kind, int index) =>
            raw = new SneakpathChanged { kind = (uint)kind, index = Library.Count(index, nameof(index)) };

        /// <summary>A body.</summary>
        public Changed(TargetId body) =>
            raw = new SneakpathChanged { kind = (uint)ChangedKind.Body, body = body.Raw };

        internal SneakpathChanged Raw => raw;

        /// <summary>What kind of thing.</summary>
        public ChangedKind Kind => (ChangedKind)raw.kind;
        /// <summary>The index of the door, window or light.</summary>
        public int Index => (int)raw.index;
        /// <summary>The target that is the body.</summary>
        public TargetId? Body => TargetId.Optional(raw.body);
    }

    /// <summary>A guard's advice, until the next step. Its act says which of the rest count.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public readonly struct Intent
    {
        readonly SneakpathIntent raw;

        internal Intent(SneakpathIntent raw) => this.raw = raw;

        /// <summary>Whose.</summary>
        public ObserverId Guard => new ObserverId(raw.guard.bits);
        /// <summary>What to do with the body.</summary>
        public Act Act => (Act)raw.act;
        /// <summary>Its part in what is going on, to choose an animation by.</summary>
        public GuardTask Task => (GuardTask)raw.task;
        /// <summary>How alarmed it is.</summary>
        public Stage Stage => (Stage)raw.stage;
        /// <summary>The point to go to, face, fire at or put right.</summary>
        public Vec3 At => Axes.Unity(raw.at);
        /// <summary>For <c>Go</c>, in metres a second.</summary>
        public float Speed => (float)raw.speed;
        /// <summary>For <c>Go</c>, where to turn the head on the way.</summary>
        public Vec3? Look => raw.has_look != 0 ? Axes.Unity(raw.look) : (Vec3?)null;
        /// <summary>For <c>Hold</c>, whether it may crouch or lean there.</summary>
        public bool InCover => raw.in_cover != 0;
        /// <summary>For <c>Restore</c>, what to put back.</summary>
        public Changed What => new Changed(raw.what);
        /// <summary>Whether it is saying a line meanwhile, which <see cref="Guards.Saying"/> gives.</summary>
        public bool IsSaying => raw.is_saying != 0;
    }

    /// <summary>Something that a guard did. Its kind says which of the rest count.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public readonly struct GuardEvent
    {
        readonly SneakpathGuardEvent raw;

        /// <summary>When, in the world's seconds.</summary>
        public double Time => raw.time;
        /// <summary>Who.</summary>
        public ObserverId Guard => new ObserverId(raw.guard.bits);
        /// <summary>What.</summary>
        public GuardEventKind Kind => (GuardEventKind)raw.kind;
        /// <summary>For <c>Stage</c>, those before and after.</summary>
        public (Stage from, Stage to) Stage => ((Stage)raw.from, (Stage)raw.to);
        /// <summary>For <c>Stage</c>, what it is following up, if anything.</summary>
        public Cause? Cause => Kind == GuardEventKind.Stage ? (Cause?)Library.Index(raw.cause) : null;
        /// <summary>For <c>Task</c>, those before and after.</summary>
        public (GuardTask from, GuardTask to) Task => ((GuardTask)raw.from, (GuardTask)raw.to);
        /// <summary>For <c>Called</c>, how.</summary>
        public Call Call => (Call)raw.call;
        /// <summary>For <c>Claimed</c> and <c>Restored</c>, the thing.</summary>
        public Changed What => new Changed(raw.what);
        /// <summary>For <c>Claimed</c>, where it is.</summary>
        public Vec3 At => Axes.Unity(raw.at);
        /// <summary>For <c>Restored</c>, how the door or the light now is.</summary>
        public bool IsOpenOrOn => raw.to != 0;
        /// <summary>For <c>Said</c>, how long the line takes.</summary>
        public float Seconds => (float)raw.seconds;
        /// <summary>For a bark, from 1 for the most specific to 3. It is 0 for other lines.</summary>
        public int Tier => (int)raw.tier;
        /// <summary>For <c>Conversation</c>, the other. Either may have been removed.</summary>
        public ObserverId? Partner => ObserverId.Optional(raw.partner);
        /// <summary>For <c>Conversation</c>, what became of it.</summary>
        public Chat Turn => (Chat)raw.turn;
        /// <summary>For a group's events, what it does.</summary>
        public GroupBehaviour Behaviour => (GroupBehaviour)raw.behaviour;
        /// <summary>For <c>GroupBegan</c>, which way it is played: 0 or 1.</summary>
        public int Variation => (int)raw.variation;
        /// <summary>For <c>GroupBegan</c>, whether the team has done so before.</summary>
        public bool IsAgain => raw.is_again != 0;
    }

    /// <summary>A guard's state of mind.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public readonly struct Account
    {
        readonly SneakpathAccount raw;

        internal Account(SneakpathAccount raw) => this.raw = raw;

        /// <summary>How alarmed it is.</summary>
        public Stage Stage => (Stage)raw.stage;
        /// <summary>Its part in what is going on.</summary>
        public GuardTask Task => (GuardTask)raw.task;
        /// <summary>When it took that up, in the world's seconds.</summary>
        public double Since => raw.since;
        /// <summary>What set it off, if it is following anything up.</summary>
        public Cause? Cause => (Cause?)Library.Index(raw.cause);
        /// <summary>With a cause, what it is following up.</summary>
        public Subject Subject => new Subject(raw.subject);
        /// <summary>Where it believes that was.</summary>
        public Vec3 At => Axes.Unity(raw.at);
        /// <summary>When that was so.</summary>
        public double Time => raw.time;
        /// <summary>Whether it sees the subject now.</summary>
        public bool InSight => raw.in_sight != 0;
        /// <summary>The seconds that are left to silence it, if it is about to shout.</summary>
        public float? ShoutsIn => raw.shouts_in < 0 ? (float?)null : (float)raw.shouts_in;
        /// <summary>The same for its radio.</summary>
        public float? RadiosIn => raw.radios_in < 0 ? (float?)null : (float)raw.radios_in;
        /// <summary>What its group is doing.</summary>
        public GroupBehaviour? Behaviour => (GroupBehaviour?)Library.Index(raw.behaviour);
        /// <summary>Who leads that.</summary>
        public ObserverId? Leader => ObserverId.Optional(raw.leader);
        /// <summary>With whom it has begun a conversation and not ended it.</summary>
        public ObserverId? Partner => ObserverId.Optional(raw.partner);
        /// <summary>How many others are following up the same thing.</summary>
        public int Others => (int)raw.others;
    }

    /// <summary>A line of a guard's orders to draw, at the height of the feet.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public readonly struct GuardLine
    {
        readonly SneakpathDebugLine raw;

        /// <summary>Whose it is.</summary>
        public ObserverId Guard => new ObserverId(raw.observer.bits);
        /// <summary>What it shows.</summary>
        public GuardLineKind Kind => (GuardLineKind)raw.kind;
        /// <summary>One end.</summary>
        public Vec3 From => Axes.Unity(raw.from);
        /// <summary>The other.</summary>
        public Vec3 To => Axes.Unity(raw.to);
    }

    /// <summary>One place of a search's probability map.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public readonly struct Chance
    {
        readonly SneakpathChance raw;

        /// <summary>Tells one search from another, for as long as it lasts.</summary>
        public ulong Search => raw.search;
        /// <summary>The place.</summary>
        public Vec3 At => Axes.Unity(raw.at);
        /// <summary>How likely it is. Those of one search add up to 1.</summary>
        public float Value => (float)raw.chance;
    }
}
