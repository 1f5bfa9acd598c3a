using System;

namespace Sneakpath
{
    /// <summary>
    /// Names a guard, a camera or anything else with senses, in one world. The default names nothing.
    /// </summary>
    public readonly struct ObserverId : IEquatable<ObserverId>
    {
        /// <summary>The id as a number, to keep beside a snapshot. It is 0 for none.</summary>
        public readonly ulong Bits;

        /// <summary>The id that had these <see cref="Bits"/>.</summary>
        public ObserverId(ulong bits) => Bits = bits;

        internal SneakpathObserverId Raw => new SneakpathObserverId { bits = Bits };

        internal static ObserverId? Optional(SneakpathObserverId id) =>
            id.bits == 0 ? (ObserverId?)null : new ObserverId(id.bits);

        /// <summary>Whether they are the same.</summary>
        public static bool operator ==(ObserverId a, ObserverId b) => a.Bits == b.Bits;

        /// <summary>Whether they differ.</summary>
        public static bool operator !=(ObserverId a, ObserverId b) => a.Bits != b.Bits;

        /// <inheritdoc/>
        public bool Equals(ObserverId other) => this == other;

        /// <inheritdoc/>
        public override bool Equals(object other) => other is ObserverId id && this == id;

        /// <inheritdoc/>
        public override int GetHashCode() => Bits.GetHashCode();

        /// <inheritdoc/>
        public override string ToString() => $"observer {Bits:x}";
    }

    /// <summary>
    /// Names a player, a body or anything else to be sensed, in one world. The default names nothing.
    /// </summary>
    public readonly struct TargetId : IEquatable<TargetId>
    {
        /// <summary>The id as a number, to keep beside a snapshot. It is 0 for none.</summary>
        public readonly ulong Bits;

        /// <summary>The id that had these <see cref="Bits"/>.</summary>
        public TargetId(ulong bits) => Bits = bits;

        internal SneakpathTargetId Raw => new SneakpathTargetId { bits = Bits };

        internal static TargetId? Optional(SneakpathTargetId id) =>
            id.bits == 0 ? (TargetId?)null : new TargetId(id.bits);

        /// <summary>Whether they are the same.</summary>
        public static bool operator ==(TargetId a, TargetId b) => a.Bits == b.Bits;

        /// <summary>Whether they differ.</summary>
        public static bool operator !=(TargetId a, TargetId b) => a.Bits != b.Bits;

        /// <inheritdoc/>
        public bool Equals(TargetId other) => this == other;

        /// <inheritdoc/>
        public override bool Equals(object other) => other is TargetId id && this == id;

        /// <inheritdoc/>
        public override int GetHashCode() => Bits.GetHashCode();

        /// <inheritdoc/>
        public override string ToString() => $"target {Bits:x}";
    }

    /// <summary>What an observer may be aware of: a target, or a place where something happened.</summary>
    public readonly struct Subject : IEquatable<Subject>
    {
        internal readonly SneakpathSubject Raw;

        internal Subject(SneakpathSubject raw) => Raw = raw;

        /// <summary>The target, if it is one.</summary>
        public TargetId? Target => TargetId.Optional(Raw.target);

        /// <summary>If it is a place, a number that no other place in this world has had.</summary>
        public ulong? Place => Raw.place == 0 ? (ulong?)null : Raw.place;

        /// <summary>A target as a subject.</summary>
        public static implicit operator Subject(TargetId target) =>
            new Subject(new SneakpathSubject { target = target.Raw });

        /// <summary>Whether they are the same.</summary>
        public static bool operator ==(Subject a, Subject b) => a.Equals(b);

        /// <summary>Whether they differ.</summary>
        public static bool operator !=(Subject a, Subject b) => !a.Equals(b);

        /// <inheritdoc/>
        public bool Equals(Subject other) =>
            Raw.target.bits == other.Raw.target.bits && Raw.place == other.Raw.place;

        /// <inheritdoc/>
        public override bool Equals(object other) => other is Subject subject && Equals(subject);

        /// <inheritdoc/>
        public override int GetHashCode() => (Raw.target.bits ^ Raw.place).GetHashCode();

        /// <inheritdoc/>
        public override string ToString() => Target?.ToString() ?? $"place {Raw.place}";
    }
}
