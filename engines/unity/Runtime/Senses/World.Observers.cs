using System;
using System.Runtime.InteropServices;

namespace Sneakpath
{
    public sealed unsafe partial class World
    {
        readonly Buffer<ObserverState> observers = new Buffer<ObserverState>((world, _, items, room, count) =>
            C.sneakpath_world_observers(Of(world), (SneakpathObserverState*)items, room, count));
        readonly Buffer<SenseLink> links = new Buffer<SenseLink>((world, id, items, capacity, count) =>
            C.sneakpath_world_links(
                Of(world), new ObserverId(id).Raw, (SneakpathSenseLink*)items, capacity, count));

        /// <summary>
        /// Adds an observer that the game moves. The built-in profiles are guard, heavy, dog and camera. It
        /// heeds targets of other teams, and learns from observers of its own.
        /// </summary>
        public ObserverId AddObserver(string profile, Posture posture, byte team = 1)
        {
            SneakpathObserverId id;
            fixed (byte* name = Utf8.Bytes(profile, nameof(profile)))
            {
                var observer = new SneakpathObserver { profile = name, posture = posture.Raw, team = team };
                Check(C.sneakpath_world_add_observer(Raw, &observer, &id));
            }
            return new ObserverId(id.bits);
        }

        /// <summary>Removes an observer. The next step's events end whatever it was aware of.</summary>
        public void RemoveObserver(ObserverId observer) =>
            Check(C.sneakpath_world_remove_observer(Raw, observer.Raw));

        /// <summary>
        /// Every observer. A level's guards come first, in its order, until some are removed.
        /// </summary>
        public ReadOnlySpan<ObserverState> Observers() => observers.Read(this);

        /// <summary>One observer as it is now.</summary>
        public ObserverState Observer(ObserverId observer)
        {
            SneakpathObserverState state;
            Check(C.sneakpath_world_observer(Raw, observer.Raw, &state));
            return new ObserverState(state);
        }

        /// <summary>The level's guard of this name.</summary>
        public ObserverId Guard(string name)
        {
            SneakpathObserverId id;
            fixed (byte* text = Utf8.Bytes(name, nameof(name)))
                Check(C.sneakpath_world_guard(Raw, text, &id));
            return new ObserverId(id.bits);
        }

        /// <summary>The name of one of the level's guards. For any other observer it is empty.</summary>
        public string GuardName(ObserverId observer) => Utf8.Read(this, (world, id, text, capacity, count) =>
            C.sneakpath_world_guard_name(Of(world), new ObserverId(id).Raw, (byte*)text, capacity, count),
                observer.Bits);

        /// <summary>
        /// Says how an observer will stand when the next step ends. A level's guard leaves its patrol.
        /// </summary>
        public void MoveObserver(ObserverId observer, Posture posture)
        {
            SneakpathPosture raw = posture.Raw;
            Check(C.sneakpath_world_move_observer(Raw, observer.Raw, &raw));
        }

        /// <summary>
        /// The same for many in one call. Each good move is made, and the first bad one throws.
        /// </summary>
        public void MoveObservers(ReadOnlySpan<ObserverMove> moves)
        {
            fixed (ObserverMove* first = &MemoryMarshal.GetReference(moves))
                Check(
                    C.sneakpath_world_move_observers(Raw, (SneakpathObserverMove*)first, (uint)moves.Length));
        }

        /// <summary>Puts a level's guard back where its patrol has got to.</summary>
        public void ResumePatrol(ObserverId observer) =>
            Check(C.sneakpath_world_resume_patrol(Raw, observer.Raw));

        /// <summary>Sets an observer's alertness. It then calms as usual.</summary>
        public void SetAlertness(ObserverId observer, Alertness alertness) =>
            Check(C.sneakpath_world_set_alertness(Raw, observer.Raw, (uint)alertness));

        /// <summary>Switches the flashlight of an observer whose profile has one.</summary>
        public void SetFlashlight(ObserverId observer, Flashlight flashlight) =>
            Check(C.sneakpath_world_set_flashlight(Raw, observer.Raw, (uint)flashlight));

        /// <summary>Says whether the player can see an observer, for the settings of fairness.</summary>
        public void SetOnScreen(ObserverId observer, bool isOnScreen) =>
            Check(C.sneakpath_world_set_on_screen(Raw, observer.Raw, Library.Flag(isOnScreen)));

        /// <summary>
        /// Sets the share of a sound's range that noise round an observer takes. Null is the level's.
        /// </summary>
        public void SetMasking(ObserverId observer, float? masking) => Check(
            C.sneakpath_world_set_masking(Raw, observer.Raw, Library.Flag(masking.HasValue), masking ?? 0));

        /// <summary>Everything that an observer has on its meters.</summary>
        public ReadOnlySpan<SenseLink> Links(ObserverId observer) => links.Read(this, observer.Bits);

        /// <summary>What an observer knows of one subject, or null while its meter is empty.</summary>
        public SenseLink? Link(ObserverId observer, Subject subject)
        {
            SneakpathSenseLink link;
            Check(C.sneakpath_world_link(Raw, observer.Raw, subject.Raw, &link));
            return SenseLink.Optional(link);
        }

        /// <summary>A new place for <see cref="SetLink"/> to make observers aware of.</summary>
        public Subject NewPlace()
        {
            SneakpathSubject place;
            Check(C.sneakpath_world_new_place(Raw, &place));
            return new Subject(place);
        }

        /// <summary>Makes an observer this sure of a subject at a place. It then decays as usual.</summary>
        public void SetLink(ObserverId observer, Subject subject, Awareness awareness, Vec3 at) =>
            Check(C.sneakpath_world_set_link(Raw, observer.Raw, subject.Raw, (uint)awareness, Axes.Raw(at)));

        /// <summary>
        /// Has an observer tell what it knows of a subject to its team, within so many metres.
        /// </summary>
        public void Speak(ObserverId observer, Subject subject, float range) =>
            Check(C.sneakpath_world_speak(Raw, observer.Raw, subject.Raw, range));

        /// <summary>Why an observer sees a target or does not, as of the senses' last tick.</summary>
        public Explanation Explain(ObserverId observer, TargetId target)
        {
            SneakpathExplanation explanation;
            Check(C.sneakpath_world_explain(Raw, observer.Raw, target.Raw, &explanation));
            return new Explanation(explanation);
        }

        /// <summary>The same as sentences, whose words may change. Their places are [x, z, y].</summary>
        public string ExplainText(ObserverId observer, TargetId target) =>
            Utf8.Read(this, (world, _, text, capacity, count) =>
                C.sneakpath_world_explain_text(
                    Of(world), observer.Raw, target.Raw, (byte*)text, capacity, count));
    }
}
