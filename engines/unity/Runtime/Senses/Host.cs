// The game's own geometry: rays and light as they are asked, or rays in batches.

using System.Runtime.InteropServices;

namespace Sneakpath
{
    /// <summary>
    /// A game that answers for its own geometry during a step. It may not use that world meanwhile.
    /// </summary>
    public interface IHost
    {
        /// <summary>Whether nothing blocks sight along the ray.</summary>
        bool IsClear(SightRay ray);

        /// <summary>The light at a target's feet, from 0 to 1, or null to leave it to the level.</summary>
        float? Light(TargetId target, Vec3 feet);
    }

    /// <summary>A question for the game: is the line between two points clear?</summary>
    [StructLayout(LayoutKind.Sequential)]
    public readonly struct SightRay
    {
        readonly SneakpathRay raw;

        /// <summary>The answer to a pending ray, for <see cref="World.AnswerRays"/>.</summary>
        public RayAnswer Answer(bool isClear) =>
            new RayAnswer(new SneakpathRayAnswer { id = raw.id, is_clear = Library.Flag(isClear) });

        /// <summary>Who is looking. Its own body should not block the ray.</summary>
        public ObserverId Observer => new ObserverId(raw.observer.bits);
        /// <summary>
        /// At whom, unless at another observer or a place. Its body should not block the ray either.
        /// </summary>
        public TargetId? Target => TargetId.Optional(raw.target);
        /// <summary>The eye.</summary>
        public Vec3 From => Axes.Unity(raw.from);
        /// <summary>The point looked at.</summary>
        public Vec3 To => Axes.Unity(raw.to);
    }

    /// <summary>What <see cref="SightRay.Answer"/> gives.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public readonly struct RayAnswer
    {
        readonly SneakpathRayAnswer raw;

        internal RayAnswer(SneakpathRayAnswer raw) => this.raw = raw;
    }
}
