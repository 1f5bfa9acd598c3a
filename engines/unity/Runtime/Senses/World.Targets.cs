using System;
using System.Runtime.InteropServices;

namespace Sneakpath
{
    public sealed unsafe partial class World
    {
        readonly Buffer<TargetId> targets = new Buffer<TargetId>((world, _, items, capacity, count) =>
            C.sneakpath_world_targets(Of(world), (SneakpathTargetId*)items, capacity, count));
        // Kept, so that a game may set a stance every frame.
        byte[] stanceName = new byte[64];

        /// <summary>Adds something to be sensed, in the stance "walk".</summary>
        public TargetId AddTarget(Target target)
        {
            SneakpathTarget raw = Library.Given(target, nameof(target)).Raw;
            SneakpathTargetId id;
            Check(C.sneakpath_world_add_target(Raw, &raw, &id));
            return new TargetId(id.bits);
        }

        /// <summary>Removes a target. The next step's events end every observer's awareness of it.</summary>
        public void RemoveTarget(TargetId target) => Check(C.sneakpath_world_remove_target(Raw, target.Raw));

        /// <summary>Every target.</summary>
        public ReadOnlySpan<TargetId> Targets() => targets.Read(this);

        /// <summary>A new copy of a target, as it was last moved or changed.</summary>
        public Target Target(TargetId target)
        {
            SneakpathTarget raw;
            Check(C.sneakpath_world_target(Raw, target.Raw, &raw));
            return new Target(raw);
        }

        /// <summary>Changes everything about a target but its stance, its place included.</summary>
        public void ChangeTarget(TargetId target, Target to)
        {
            SneakpathTarget raw = Library.Given(to, nameof(to)).Raw;
            Check(C.sneakpath_world_change_target(Raw, target.Raw, &raw));
        }

        /// <summary>Says where a target's feet will be when the next step ends.</summary>
        public void MoveTarget(TargetId target, Vec3 at) =>
            Check(C.sneakpath_world_move_target(Raw, target.Raw, Axes.Raw(at)));

        /// <summary>
        /// The same for many in one call. Each good move is made, and the first bad one throws.
        /// </summary>
        public void MoveTargets(ReadOnlySpan<TargetMove> moves)
        {
            fixed (TargetMove* first = &MemoryMarshal.GetReference(moves))
                Check(C.sneakpath_world_move_targets(Raw, (SneakpathTargetMove*)first, (uint)moves.Length));
        }

        /// <summary>The name of a target's stance.</summary>
        public string Stance(TargetId target) => Utf8.Read(this, (world, id, text, capacity, count) =>
            C.sneakpath_world_stance(Of(world), new TargetId(id).Raw, (byte*)text, capacity, count),
                target.Bits);

        /// <summary>Changes a target's stance. The built-in ones are walk, run, crouch and cover.</summary>
        public void SetStance(TargetId target, string stance)
        {
            fixed (byte* name = stanceName = Utf8.Bytes(stance, nameof(stance), stanceName))
                Check(C.sneakpath_world_set_stance(Raw, target.Raw, name));
        }

        /// <summary>How much of a target showed at the senses' last tick.</summary>
        public Visibility Visibility(TargetId target)
        {
            SneakpathVisibility visibility;
            Check(C.sneakpath_world_visibility(Raw, target.Raw, &visibility));
            return new Visibility(visibility);
        }
    }
}
