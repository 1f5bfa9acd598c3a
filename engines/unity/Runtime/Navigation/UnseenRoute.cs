namespace Sneakpath
{
    /// <summary>What an unseen route has to do.</summary>
    public sealed class UnseenOptions
    {
        /// <summary>Metres from the goal that count as there. Usually 0.5.</summary>
        public float? NearGoal;
        /// <summary>The seconds in which to arrive. Usually 20.</summary>
        public float? Within;
        /// <summary>The seconds for which the body must then be able to stay unnoticed. Usually 3.</summary>
        public float? Stay;
        /// <summary>Whether to allow no glimpse at all.</summary>
        public bool Strict;
        /// <summary>
        /// The most hops from place to place that are put before the senses. Usually 3,000.
        /// </summary>
        public int? Budget;

        internal static unsafe SneakpathUnseenOptions Raw(UnseenOptions given)
        {
            SneakpathUnseenOptions raw;
            Library.Check(C.sneakpath_unseen_options_default(&raw));
            if (given == null) return raw;
            raw.near_goal = given.NearGoal ?? raw.near_goal;
            raw.within = given.Within ?? raw.within;
            raw.stay = given.Stay ?? raw.stay;
            raw.strict = Library.Flag(given.Strict);
            raw.budget = Library.Count(given.Budget ?? (int)raw.budget, nameof(Budget));
            return raw;
        }
    }

    /// <summary>A timed route for one target. It holds only if it is followed on time.</summary>
    public sealed unsafe class UnseenRoute : Handle
    {
        internal UnseenRoute()
        {
        }

        /// <summary>Whether it ends at the goal, and not at somewhere to wait meanwhile.</summary>
        public bool Arrives => State(0).arrives != 0;

        /// <summary>
        /// Gives the target its place and stance for the next step, and moves the doors that are due.
        /// </summary>
        public void Follow(World world, double seconds) =>
            Check(C.sneakpath_unseen_route_follow(Of(Bits), Library.Given(world, nameof(world)).Raw, seconds),
                world);

        /// <summary>Where the feet are at a time of the world's.</summary>
        public Vec3 Feet(double time) => Axes.Unity(State(time).feet);

        /// <summary>
        /// Whether the body is then on a link or at a door. Do not ask for a new route while it is.
        /// </summary>
        public bool IsBusy(double time) => State(time).is_busy != 0;

        /// <summary>
        /// Its legs, for a game that moves the body itself. The last is the stay at the end.
        /// </summary>
        public UnseenMove[] Moves() => new Buffer<UnseenMove>((route, _, items, capacity, count) =>
            C.sneakpath_unseen_route_moves(Of(route), (SneakpathMove*)items, capacity, count))
            .Read(this).ToArray();

        /// <summary>The name of the stance on the leg at this index.</summary>
        public string Stance(int index) => Utf8.Read(this, (route, at, text, capacity, count) =>
            C.sneakpath_unseen_route_stance(Of(route), (uint)at, (byte*)text, capacity, count),
            Library.Count(index, nameof(index)));

        internal override Status Free(ulong bits) => C.sneakpath_unseen_route_free(Of(bits));

        static SneakpathUnseenRoute Of(ulong bits) => new SneakpathUnseenRoute { bits = bits };

        SneakpathUnseenState State(double time)
        {
            SneakpathUnseenState state;
            Check(C.sneakpath_unseen_route_state(Of(Bits), time, &state));
            return state;
        }
    }
}
