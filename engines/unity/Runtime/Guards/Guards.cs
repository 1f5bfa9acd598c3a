using System;

namespace Sneakpath
{
    /// <summary>
    /// What a world's observers do about what they sense, from <see cref="World.AttachGuards"/>. The world
    /// steps, saves and frees them. A span that this gives is overwritten by the next call of the same
    /// method.
    /// </summary>
    public sealed unsafe class Guards
    {
        readonly World world;
        readonly Buffer<Intent> intents = new Buffer<Intent>((world, _, items, capacity, count) =>
            C.sneakpath_guards_intents(World.Of(world), (SneakpathIntent*)items, capacity, count));
        readonly Buffer<GuardEvent> events = new Buffer<GuardEvent>((world, _, items, capacity, count) =>
            C.sneakpath_guards_events(World.Of(world), (SneakpathGuardEvent*)items, capacity, count), 64);
        readonly Buffer<GuardLine> lines = new Buffer<GuardLine>((world, _, items, capacity, count) =>
            C.sneakpath_guards_debug_lines(World.Of(world), (SneakpathDebugLine*)items, capacity, count));
        readonly Buffer<Chance> chances = new Buffer<Chance>((world, _, items, capacity, count) =>
            C.sneakpath_guards_debug_chances(World.Of(world), (SneakpathChance*)items, capacity, count));

        internal Guards(World world) => this.world = world;

        /// <summary>
        /// Has the built-in mover carry out every intent. At first that is left to the game.
        /// </summary>
        public void SetMover(bool isOn) =>
            world.Check(C.sneakpath_guards_set_mover(world.Raw, Library.Flag(isOn)));

        /// <summary>Swaps the playbook, as after its file was edited. Everyone carries on.</summary>
        public void SetPlaybook(Playbook playbook) => world.Check(
            C.sneakpath_guards_set_playbook(world.Raw, Library.Given(playbook, nameof(playbook)).Raw),
                playbook);

        /// <summary>What every guard should be doing, but for any added since the last step.</summary>
        public ReadOnlySpan<Intent> Intents() => intents.Read(world);

        /// <summary>What one guard should be doing. One added since the last step patrols.</summary>
        public Intent Intent(ObserverId guard)
        {
            SneakpathIntent intent;
            world.Check(C.sneakpath_guards_intent(world.Raw, guard.Raw, &intent));
            intent.guard = guard.Raw;
            return new Intent(intent);
        }

        /// <summary>The line that a guard is saying, as a new string. It is empty if there is none.</summary>
        public string Saying(ObserverId guard) => Utf8.Read(world, (owner, id, text, capacity, count) =>
            C.sneakpath_guards_saying(World.Of(owner), new ObserverId(id).Raw, (byte*)text, capacity, count),
                guard.Bits);

        /// <summary>What the guards did in the last step, in order.</summary>
        public ReadOnlySpan<GuardEvent> Events() => events.Read(world);

        /// <summary>
        /// For the event at this index, a new string: the line said, the conversation's name, or the tag of
        /// the area where a group's enemy is. It is empty if there is none.
        /// </summary>
        public string EventText(int index) => Utf8.Read(world, (owner, at, text, capacity, count) =>
            C.sneakpath_guards_event_text(World.Of(owner), (uint)at, (byte*)text, capacity, count),
            Library.Count(index, nameof(index)));

        /// <summary>
        /// The playbook's key for the line said in that event, for finding a recording, or empty.
        /// </summary>
        public string EventKey(int index) => Utf8.Read(world, (owner, at, text, capacity, count) =>
            C.sneakpath_guards_event_key(World.Of(owner), (uint)at, (byte*)text, capacity, count),
            Library.Count(index, nameof(index)));

        /// <summary>Says that a guard cannot get to where it was sent. Its group plans round that.</summary>
        public void CannotReach(ObserverId guard) =>
            world.Check(C.sneakpath_guards_cannot_reach(world.Raw, guard.Raw));

        /// <summary>
        /// Removes a guard, cutting off any alarm that it has not yet raised, and gives its body.
        /// </summary>
        public TargetId TakeDown(ObserverId guard)
        {
            SneakpathTargetId body;
            world.Check(C.sneakpath_guards_take_down(world.Raw, guard.Raw, &body));
            return new TargetId(body.bits);
        }

        /// <summary>Says that a guard has fired. Its allies in earshot learn what it knows.</summary>
        public void Fire(ObserverId guard) => world.Check(C.sneakpath_guards_fire(world.Raw, guard.Raw));

        /// <summary>
        /// Says that something has changed. Doors and lights worked through the world need no call.
        /// </summary>
        public void Report(Changed what, Vec3 at) =>
            world.Check(C.sneakpath_guards_report(world.Raw, what.Raw, Axes.Raw(at)));

        /// <summary>Opens or shuts a door as a guard's doing, so that no guard wonders at it.</summary>
        public void UseDoor(int door, bool isOpen) => world.Check(
            C.sneakpath_guards_use_door(world.Raw, Library.Count(door, nameof(door)), Library.Flag(isOpen)));

        /// <summary>Locks a door against the guards for whenever it is shut, or unlocks it.</summary>
        public void LockDoor(int door, bool isLocked) => world.Check(
            C.sneakpath_guards_lock_door(
                world.Raw, Library.Count(door, nameof(door)), Library.Flag(isLocked)));

        /// <summary>What a guard believes, what it is doing about that, and with whom.</summary>
        public Account Explain(ObserverId guard)
        {
            SneakpathAccount account;
            world.Check(C.sneakpath_guards_explain(world.Raw, guard.Raw, &account));
            return new Account(account);
        }

        /// <summary>The same as sentences, whose words may change. Their places are [x, z, y].</summary>
        public string ExplainText(ObserverId guard) => Utf8.Read(world, (owner, _, text, capacity, count) =>
            C.sneakpath_guards_explain_text(World.Of(owner), guard.Raw, (byte*)text, capacity, count));

        /// <summary>Lines for every guard's orders and leads.</summary>
        public ReadOnlySpan<GuardLine> DebugLines() => lines.Read(world);

        /// <summary>Each place that a search has not ruled out, one search after another.</summary>
        public ReadOnlySpan<Chance> DebugChances() => chances.Read(world);
    }
}
