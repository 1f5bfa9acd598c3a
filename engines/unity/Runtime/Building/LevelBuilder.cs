using System;
using System.Collections.Generic;
using System.Linq;
using System.Text.RegularExpressions;

namespace Sneakpath
{
    /// <summary>
    /// Turns a scene's boxes and waypoints into a level. The ground is at y = 0, and each point belongs to
    /// the highest floor under it. Parts may be added in any order, and are read and checked when the level
    /// is made.
    /// </summary>
    public sealed class LevelBuilder
    {
        // How far a point may be under or over its floor. That allows for a pivot in the middle of a body.
        const double Sunk = 0.3, Raised = 2;

        readonly Box bounds;
        readonly Vec3 start, goal;
        readonly List<(string name, Box box)> floors = new List<(string, Box)>();
        readonly List<Action<LevelText>> parts = new List<Action<LevelText>>();

        /// <summary>The title in summaries and pictures.</summary>
        public string Name;
        /// <summary>The light where no lamp reaches, from 0 to 1. Usually 1.</summary>
        public float? Ambient;
        /// <summary>Walls up to this many metres high are walked over. Usually 0.3.</summary>
        public float? StepHeight;
        /// <summary>The seconds in which the player must arrive. Usually 120.</summary>
        public float? Horizon;
        /// <summary>The player's top speed, in metres a second. Usually 3.</summary>
        public float? PlayerSpeed;
        /// <summary>The player's body, in metres. Usually 0.3.</summary>
        public float? PlayerRadius;
        /// <summary>How many metres from the goal count as there. Usually 0.5.</summary>
        public float? GoalRadius;

        /// <summary>
        /// A level in which the player must get from a start to a goal, within the least rectangle along the
        /// axes that holds <paramref name="bounds"/>.
        /// </summary>
        public LevelBuilder(Box bounds, Vec3 start, Vec3 goal)
        {
            this.bounds = bounds;
            this.start = start;
            this.goal = goal;
        }

        /// <summary>
        /// A wall, crate or beam. Whatever is under the ground is left out, and so is a box that is all under
        /// it. Walls may share a name.
        /// </summary>
        public void AddWall(string name, Box box, Blocks blocks = Blocks.All) => Add(name, text =>
        {
            text.Begin("wall", name);
            double bottom = Math.Max(box.Bottom, 0), height = box.Top - bottom;
            if (box.Top < 0.001 && !double.IsInfinity(box.Top)) return;
            text.Line($"[[wall]] # {text.Quoted(name)}");
            text.Outline(box);
            text.Key("height", height);
            if (text.Number(bottom) != "0") text.Key("base", bottom);
            if (blocks != Blocks.All)
                text.Key("blocks", text.Words(blocks, Blocks.Movement, Blocks.Sight, Blocks.Sound));
        });

        /// <summary>
        /// The top of the box becomes a floor above the ground. It is open underneath unless the box is a
        /// wall too.
        /// </summary>
        public void AddFloor(string name, Box box)
        {
            Add(name, text =>
            {
                text.Table("floor", name);
                text.Key("elevation", box.Top);
                text.Outline(box);
            });
            floors.Add((name, box));
        }

        /// <summary>A way between two points that takes so many seconds.</summary>
        public void AddLink(string name, LinkKind kind, Vec3 from, Vec3 to, float duration) => Add(name, text =>
        {
            text.Table("link", name);
            text.Key("kind", text.Quoted(kind.ToString().ToLowerInvariant()));
            text.Key("from", $"{{ {string.Join(", ", Spot(text, "at", from))} }}");
            text.Key("to", $"{{ {string.Join(", ", Spot(text, "at", to))} }}");
            text.Key("duration", duration);
        });

        /// <summary>A door. Doors are numbered from 0 in the order in which they are added.</summary>
        public void AddDoor(string name, DoorDef door) => Add(name, door, text =>
        {
            text.Table("door", name);
            text.Outline(door.Box);
            var foot = new Vec3(door.Box.Center.X, (float)Math.Max(door.Box.Bottom, 0), door.Box.Center.Z);
            text.Key("floor", FloorUnder(text, foot));
            if (door.Open) text.Key("open", "true");
            if (door.OpenedBy != Users.Both)
                text.Key("opened_by", text.Words(door.OpenedBy, Users.Player, Users.Guards));
            text.Key("time", door.Time);
            text.Key("noise", door.Noise);
        });

        /// <summary>A lamp. Lamps are numbered from 0 in the order in which they are added.</summary>
        public void AddLight(string name, LightDef light) => Add(name, light, text =>
        {
            text.Table("light", name);
            text.Key("at", text.Numbers(light.At.X, light.At.Z));
            text.Key("height", light.At.Y);
            text.Key("range", light.Range);
            text.Key("brightness", light.Brightness);
            if (light.Angle.HasValue)
            {
                text.Key("angle", light.Angle);
                text.Key("direction", Axes.Heading(light.Yaw));
                text.Key("pitch", Axes.Opposite(light.Pitch));
            }
            if (!light.On) text.Key("on", "false");
        });

        /// <summary>A guard and its patrol.</summary>
        public void AddGuard(string name, GuardDef guard) => Add(name, guard, text =>
        {
            text.Table("guard", name);
            View view = guard.View;
            if (view != null)
                text.Key(
                    "view", $"{{ angle = {text.Number(view.Angle)}, range = {text.Number(view.Range)} }}");
            else if (guard.Senses != null) text.Key("senses", text.Quoted(guard.Senses));
            string patrol = guard.Patrol == Patrol.BackAndForth ? "back-and-forth" : guard.Patrol.ToString();
            if (guard.Patrol != Patrol.Loop) text.Key("patrol", text.Quoted(patrol.ToLowerInvariant()));
            if (guard.Yaw.HasValue) text.Key("facing", Axes.Heading(guard.Yaw.Value));
            text.Key("speed", guard.Speed);
            text.Key("turn_speed", guard.TurnSpeed);
            text.Key("radius", guard.Radius);
            text.Key("eye_height", guard.EyeHeight);
            text.Key("phase", guard.Phase);
            WriteRoute(text, guard.Route);
        });

        /// <summary>Something to collect before the goal counts.</summary>
        public void AddObjective(string name, Vec3 at) => Add(name, text =>
        {
            text.Table("objective", name);
            Spot(text, "at", at).ForEach(text.Line);
        });

        /// <summary>
        /// Any other tables of the level file, such as zones, rules or profiles, in that file's own axes. The
        /// name is for faults.
        /// </summary>
        public void AddToml(string name, string tables) => Add(name, tables, text =>
        {
            text.Begin("text", name);
            string[] lines = Regex.Split(tables.TrimStart('\uFEFF'), "\r\n|\r|\n");
            // A bare key would join whichever table happened to be written last.
            string first =
                lines.Select(line => line.Trim()).FirstOrDefault(line => line != "" && line[0] != '#');
            if (first != null && first[0] != '[')
                throw text.Fault($"`{first}` is in no table", "begin with a header such as [[zone]]");
            foreach (string line in lines) text.Line(line);
        });

        /// <summary>
        /// Makes the level. A fault in it is named after the box, guard or other part that has it.
        /// </summary>
        public Level Build() => Build(Write());

        /// <summary>
        /// The level file's text. Only its numbers and heights are checked, so it may not load.
        /// </summary>
        public string ToToml() => Write().ToString();

        /// <summary>
        /// Checks the level, and then replaces the file in one move. After any fault the old file stands.
        /// </summary>
        public void Save(string path)
        {
            if (path == null) throw new ArgumentNullException(nameof(path));
            LevelText text = Write();
            Build(text).Dispose();
            AtomicFile.Write(path, System.Text.Encoding.UTF8.GetBytes(text.ToString()));
        }

        static Level Build(LevelText text)
        {
            try
            {
                return Level.FromToml(text.ToString());
            }
            catch (SneakpathException fault) when (fault.Line > 0)
            {
                string message = Regex.Replace(fault.Message, "^line [0-9]+: ", "");
                throw new SneakpathException(
                    fault.Status, $"{text.OwnerOf(fault.Line)}: {message}", fault.Line);
            }
        }

        void Add(string name, Action<LevelText> write)
        {
            if (name == null) throw new ArgumentNullException(nameof(name));
            parts.Add(write);
        }

        void Add(string name, object part, Action<LevelText> write)
        {
            if (part == null) throw new ArgumentNullException(nameof(part), $"\"{name}\" is null");
            Add(name, write);
        }

        LevelText Write()
        {
            var text = new LevelText();
            text.Line("version = 1");
            if (Name != null) text.Key("name", text.Quoted(Name));
            text.Key("ambient", Ambient);
            text.Key("step_height", StepHeight);
            if (Horizon.HasValue) text.Key("analysis.horizon", Horizon);
            text.Owner = "the bounds";
            text.Key("bounds", text.Around(bounds));

            text.Owner = "the player";
            text.Line("");
            text.Line("[player]");
            Spot(text, "start", start).ForEach(text.Line);
            text.Key("speed", PlayerSpeed);
            text.Key("radius", PlayerRadius);

            text.Owner = "the goal";
            text.Line("");
            text.Line("[goal]");
            Spot(text, "at", goal).ForEach(text.Line);
            text.Key("radius", GoalRadius);

            parts.ForEach(write => write(text));
            return text;
        }

        void WriteRoute(LevelText text, List<Stop> route)
        {
            string guard = text.Owner;
            text.Line("route = [");
            for (int i = 0; i < route.Count; i++)
            {
                text.Owner = $"{guard}, stop {i + 1}";
                Stop stop = route[i] ?? throw text.Fault("it is null", "remove it from the route");
                List<string> keys = Spot(text, "at", stop.At);
                if (stop.Wait != 0) keys.Add("wait = " + text.Number(stop.Wait));
                if (stop.Look.Length > 0)
                    keys.Add("look = " + text.Numbers(stop.Look.Select(yaw => Axes.Heading(yaw)).ToArray()));
                text.Line($"  {{ {string.Join(", ", keys)} }},");
            }
            text.Owner = guard;
            text.Line("]");
        }

        /// <summary>The keys that place a point: itself, and its floor unless that is the ground.</summary>
        List<string> Spot(LevelText text, string key, Vec3 point)
        {
            var keys = new List<string> { $"{key} = {text.Numbers(point.X, point.Z)}" };
            string floor = FloorUnder(text, point);
            if (floor != null) keys.Add("floor = " + floor);
            return keys;
        }

        /// <summary>The quoted name of a point's floor, or null for the ground.</summary>
        string FloorUnder(LevelText text, Vec3 point)
        {
            string name = null;
            double top = 0;
            foreach (var floor in floors)
            {
                if (floor.box.Top > top && floor.box.Top <= point.Y + Sunk && floor.box.Covers(point))
                {
                    name = floor.name;
                    top = floor.box.Top;
                }
            }
            string gap = text.Number(Math.Abs(point.Y - top));
            if (point.Y - top > Raised)
                throw text.Fault(
                    $"{point} is {gap} m above any floor", "lower it, or add the floor that it is on");
            if (point.Y < -Sunk)
                throw text.Fault(
                    $"{point} is {gap} m under the ground", "move the scene so that its ground is at y = 0");
            return name == null ? null : text.Quoted(name);
        }
    }
}
