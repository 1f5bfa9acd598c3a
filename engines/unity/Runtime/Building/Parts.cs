// What a LevelBuilder takes, besides boxes. A field left null keeps the level file's default.

using System;
using System.Collections.Generic;

namespace Sneakpath
{
    /// <summary>What a wall stops.</summary>
    [Flags]
    public enum Blocks
    {
        /// <summary>Bodies.</summary>
        Movement = 1,
        /// <summary>Sight and light.</summary>
        Sight = 2,
        /// <summary>Sound.</summary>
        Sound = 4,
        /// <summary>All three.</summary>
        All = Movement | Sight | Sound,
    }

    /// <summary>Who may open a door or take a link.</summary>
    [Flags]
    public enum Users
    {
        /// <summary>Nobody.</summary>
        None = 0,
        /// <summary>The player.</summary>
        Player = 1,
        /// <summary>Guards.</summary>
        Guards = 2,
        /// <summary>The player and guards.</summary>
        Both = Player | Guards,
    }

    /// <summary>A way between floors.</summary>
    public enum LinkKind
    {
        /// <summary>For everyone, both ways.</summary>
        Stairs,
        /// <summary>For everyone, both ways.</summary>
        Ladder,
        /// <summary>For the player, both ways.</summary>
        Vent,
        /// <summary>For the player, one way.</summary>
        Drop,
    }

    /// <summary>The order in which a guard visits its stops.</summary>
    public enum Patrol
    {
        /// <summary>A B C, A B C.</summary>
        Loop,
        /// <summary>A B C B, A B C B.</summary>
        BackAndForth,
        /// <summary>A B C, and it stays.</summary>
        Once,
    }

    /// <summary>A door, which fills its gap up to the next floor whatever the height of its box.</summary>
    public sealed class DoorDef
    {
        /// <summary>Its outline when shut. Its bottom picks its floor.</summary>
        public Box Box;
        /// <summary>Whether it stands open at first.</summary>
        public bool Open;
        /// <summary>To anyone else it is a wall while shut.</summary>
        public Users OpenedBy = Users.Both;
        /// <summary>The seconds that it takes to open. Usually 1.</summary>
        public float? Time;
        /// <summary>How far the sound of using it carries, in metres. Usually 5.</summary>
        public float? Noise;
    }

    /// <summary>A point lamp, or with an <see cref="Angle"/> a spot lamp.</summary>
    public sealed class LightDef
    {
        /// <summary>The lamp itself.</summary>
        public Vec3 At;
        /// <summary>Where its light ends, in metres.</summary>
        public float Range;
        /// <summary>The light at the lamp itself. Usually 1.</summary>
        public float? Brightness;
        /// <summary>The full width of a spot lamp's beam, in degrees.</summary>
        public float? Angle;
        /// <summary>Where a beam points, in degrees clockwise from north: <c>eulerAngles.y</c>.</summary>
        public float Yaw;
        /// <summary>How far a beam is tilted down, in degrees: <c>eulerAngles.x</c>.</summary>
        public float Pitch;
        /// <summary>Whether it is lit at first.</summary>
        public bool On = true;
    }

    /// <summary>One waypoint of a patrol.</summary>
    public sealed class Stop
    {
        internal readonly Vec3 At;
        internal readonly float Wait;
        internal readonly float[] Look;

        /// <summary>
        /// The guard holds each yaw in <paramref name="look"/> for <paramref name="wait"/> seconds. With
        /// none, it stands for that long.
        /// </summary>
        public Stop(Vec3 at, float wait = 0, params float[] look)
        {
            At = at;
            Wait = wait;
            Look = (float[])(look ?? throw new ArgumentNullException(nameof(look))).Clone();
        }
    }

    /// <summary>A cone, seen from above.</summary>
    public sealed class View
    {
        internal readonly float Angle, Range;

        /// <summary>Its full width in degrees, and its reach in metres.</summary>
        public View(float angle, float range)
        {
            Angle = angle;
            Range = range;
        }
    }

    /// <summary>A guard and its patrol.</summary>
    public sealed class GuardDef
    {
        /// <summary>One or more waypoints.</summary>
        public readonly List<Stop> Route = new List<Stop>();
        /// <summary>The name of its profile of graded senses.</summary>
        public string Senses = "guard";
        /// <summary>In place of senses, one cone that catches at once.</summary>
        public View View;
        /// <summary>The order of its stops.</summary>
        public Patrol Patrol;
        /// <summary>Its yaw at first. Usually towards its second stop, or east if it has only one.</summary>
        public float? Yaw;
        /// <summary>Metres a second. Usually 1.5.</summary>
        public float? Speed;
        /// <summary>Degrees a second. Usually 180.</summary>
        public float? TurnSpeed;
        /// <summary>Its body's, in metres. Usually 0.3, and 0 for a camera.</summary>
        public float? Radius;
        /// <summary>Metres above its feet.</summary>
        public float? EyeHeight;
        /// <summary>The seconds of its patrol that have passed at first.</summary>
        public float? Phase;
    }
}
