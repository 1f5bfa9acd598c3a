using System;
using System.Runtime.InteropServices;

namespace Sneakpath
{
    /// <summary>
    /// Observers who see, hear and become aware, and the things that they sense. Move things, step, and read
    /// the events. Use it from one thread at a time. A span that it gives is overwritten by the next call of
    /// the same method.
    /// </summary>
    public sealed unsafe partial class World : Handle
    {
        readonly Buffer<SenseEvent> events = new Buffer<SenseEvent>((world, _, items, capacity, count) =>
            C.sneakpath_world_events(Of(world), (SneakpathEvent*)items, capacity, count), 64);
        readonly Buffer<SightRay> rays = new Buffer<SightRay>((world, _, items, capacity, count) =>
            C.sneakpath_world_pending_rays(Of(world), (SneakpathRay*)items, capacity, count), 64);
        readonly Buffer<DebugLine> lines = new Buffer<DebugLine>((world, _, items, capacity, count) =>
            C.sneakpath_world_debug_lines(Of(world), (SneakpathDebugLine*)items, capacity, count));

        /// <summary>A level's walls, doors, lights and profiles, with its guards on their patrols.</summary>
        public World(Level level)
        {
            SneakpathWorld made;
            Check(C.sneakpath_world_new(Library.Given(level, nameof(level)).Raw, &made), level);
            Bits = made.bits;
        }

        World()
        {
        }

        /// <summary>
        /// Open air in full light, to which the game may give its own rays, light and areas.
        /// </summary>
        public static World WithoutLevel(Profiles profiles = null)
        {
            var world = new World();
            SneakpathWorld made;
            world.Check(C.sneakpath_world_without_level(profiles?.Raw ?? default, &made), profiles);
            world.Bits = made.bits;
            return world;
        }

        /// <summary>The seconds stepped so far.</summary>
        public double Time
        {
            get
            {
                double seconds;
                Check(C.sneakpath_world_time(Raw, &seconds));
                return seconds;
            }
        }

        internal SneakpathWorld Raw => Of(Bits);

        /// <summary>
        /// Moves the world on by more than 0 and at most 10 seconds, and has any guards think once. With no
        /// host, the level answers rays and light. If the host throws, the step ends with its other rays
        /// blocked and its other targets in the dark, and then this throws the same.
        /// </summary>
        public void Step(double seconds, IHost host = null)
        {
            SneakpathWorld world = Raw;
            if (host == null)
            {
                Check(C.sneakpath_world_step(world, seconds, null));
                return;
            }
            Callbacks call = Callbacks.Begin(host);
            var raw = new SneakpathHost
            {
                user = call.User, is_clear = Callbacks.HostClear, light = Callbacks.HostLight,
            };
            Status status = C.sneakpath_world_step(world, seconds, &raw);
            call.End();
            Check(status);
        }

        /// <summary>What the senses took in during the last step, in order of time.</summary>
        public ReadOnlySpan<SenseEvent> Events() => events.Read(this);

        /// <summary>
        /// With <see cref="Settings.BatchRays"/>, the rays that wait for an answer, oldest first.
        /// </summary>
        public ReadOnlySpan<SightRay> PendingRays() => rays.Read(this);

        /// <summary>
        /// Answers pending rays, in this step or a later one. A ray is dropped when its target leaves the
        /// view. Its answer is then passed over, and the result is false.
        /// </summary>
        public bool AnswerRays(ReadOnlySpan<RayAnswer> answers)
        {
            Status status;
            fixed (RayAnswer* first = &MemoryMarshal.GetReference(answers))
                status = C.sneakpath_world_answer_rays(Raw, (SneakpathRayAnswer*)first, (uint)answers.Length);
            if (status != Status.StaleId) Check(status);
            return status == Status.Ok;
        }

        /// <summary>
        /// Makes a sound that carries so many metres in the open. With no source to give away, guards become
        /// aware of the place. They heed only the highest priority of a tick, and each kind has a usual one.
        /// <paramref name="other"/> is the game's own number for the kind <c>Other</c>.
        /// </summary>
        public void MakeSound(
            SoundKind kind, Vec3 at, float range,
            TargetId? source = null, byte? priority = null, int other = 0)
        {
            SneakpathSound sound;
            Check(C.sneakpath_sound_default((uint)kind, &sound));
            sound.at = Axes.Raw(at);
            sound.range = range;
            sound.source = source.GetValueOrDefault().Raw;
            sound.priority = priority ?? sound.priority;
            sound.other = (uint)other;
            Check(C.sneakpath_world_make_sound(Raw, &sound));
        }

        /// <summary>Whether the door at this index is open.</summary>
        public bool Door(int door)
        {
            uint isOpen;
            Check(C.sneakpath_world_door(Raw, Library.Count(door, nameof(door)), &isOpen));
            return isOpen != 0;
        }

        /// <summary>
        /// Opens or shuts a door. Moved by a target, it makes its noise and gives them away.
        /// </summary>
        public void SetDoor(int door, bool isOpen, TargetId? by = null) => Check(C.sneakpath_world_set_door(
            Raw, Library.Count(door, nameof(door)), Library.Flag(isOpen), by.GetValueOrDefault().Raw));

        /// <summary>Whether the level's light at this index is on.</summary>
        public bool Light(int light)
        {
            uint isOn;
            Check(C.sneakpath_world_light(Raw, Library.Count(light, nameof(light)), &isOn));
            return isOn != 0;
        }

        /// <summary>Switches the level's light at this index.</summary>
        public void SetLight(int light, bool isOn) =>
            Check(C.sneakpath_world_set_light(Raw, Library.Count(light, nameof(light)), Library.Flag(isOn)));

        /// <summary>A copy of the settings in use.</summary>
        public Settings Settings()
        {
            SneakpathSettings raw;
            Check(C.sneakpath_world_settings(Raw, &raw));
            return new Settings(raw);
        }

        /// <summary>Changes the settings, at any time.</summary>
        public void ChangeSettings(Action<Settings> change)
        {
            Settings settings = Settings();
            Library.Given(change, nameof(change))(settings);
            SneakpathSettings raw = settings.Raw;
            Check(C.sneakpath_world_change_settings(Raw, &raw));
        }

        /// <summary>
        /// Swaps the profiles, as after their file was edited. Meters and alertness carry on.
        /// </summary>
        public void SetProfiles(Profiles profiles) =>
            Check(
                C.sneakpath_world_set_profiles(Raw, Library.Given(profiles, nameof(profiles)).Raw), profiles);

        /// <summary>
        /// Gives sounds the game's own areas to travel through. Do so before guards are attached.
        /// </summary>
        public void SetAreas(Areas areas) =>
            Check(C.sneakpath_world_set_areas(Raw, Library.Given(areas, nameof(areas)).Raw), areas);

        /// <summary>Says whether one team heeds another. At first each heeds all but its own.</summary>
        public void SetRelation(byte observers, byte targets, bool heeds) =>
            Check(C.sneakpath_world_set_relation(Raw, observers, targets, Library.Flag(heeds)));

        /// <summary>
        /// Has the observers investigate, search, talk and work together from now on, as a part of each step
        /// and snapshot. They find their way on a copy of the map, which only a world with no level needs.
        /// </summary>
        public Guards AttachGuards(Playbook playbook = null, NavMap map = null)
        {
            Check(
                C.sneakpath_guards_attach(Raw, playbook?.Raw ?? default, map?.Raw ?? default), playbook, map);
            return new Guards(this);
        }

        /// <summary>The whole state of the world and of any guards.</summary>
        public byte[] Snapshot() => new Buffer<byte>((world, _, items, capacity, count) =>
            C.sneakpath_world_snapshot(Of(world), (byte*)items, capacity, count), 1 << 14)
            .Read(this).ToArray();

        /// <summary>
        /// Carries on from a snapshot, with the same ids and events. First make the world from the same
        /// level, profiles and areas, and attach guards if it had them.
        /// </summary>
        public void Restore(byte[] snapshot)
        {
            fixed (byte* first = Library.Given(snapshot, nameof(snapshot)))
                Check(C.sneakpath_world_restore(Raw, first, (uint)snapshot.Length));
        }

        /// <summary>Lines for every observer's shapes, flashlight, rays and links.</summary>
        public ReadOnlySpan<DebugLine> DebugLines() => lines.Read(this);

        internal static SneakpathWorld Of(ulong bits) => new SneakpathWorld { bits = bits };

        internal override Status Free(ulong bits) => C.sneakpath_world_free(Of(bits));
    }
}
