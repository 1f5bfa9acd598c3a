using System;
using System.Collections.Generic;
using System.IO;
using System.Text;
using Sneakpath;

/// <summary>
/// Plays the scenario of crates/sneakpath-parity in Unity's axes, on the level that it is given.
/// </summary>
static class Parity
{
    static readonly StringBuilder transcript = new StringBuilder();
    static readonly Dictionary<ObserverId, string> names = new Dictionary<ObserverId, string>();

    static Vec3 ThiefAt(int step) => new Vec3(2 + Math.Min(step, 704) / 32f, 0, 2);

    static long Whole(double value, double parts) => (long)Math.Floor(value * parts + 0.5);

    /// <summary>East, north and up, as the transcript has them.</summary>
    static string Place(Vec3 at) => $"{Whole(at.X, 100)},{Whole(at.Z, 100)},{Whole(at.Y, 100)}";

    /// <summary>OnEdge is "on-edge".</summary>
    static string Word(Enum value)
    {
        var word = new StringBuilder();
        foreach (char c in value.ToString())
            word.Append(char.IsUpper(c) && word.Length > 0 ? "-" : "").Append(char.ToLowerInvariant(c));
        return word.ToString();
    }

    static string Sensed(SenseEvent e)
    {
        switch (e.Kind)
        {
            case EventKind.Awareness:
                return $"awareness {Word(e.Awareness.from)} {Word(e.Awareness.to)} {Place(e.At)}";
            case EventKind.Lost: return $"lost {Place(e.At)}";
            case EventKind.Heard: return $"heard {Word(e.Sound)} {Place(e.At)} {Whole(e.Strength, 1000)}";
            case EventKind.Alertness: return $"alertness {Word(e.Alertness.from)} {Word(e.Alertness.to)}";
            default: return Word(e.Kind);
        }
    }

    static string Done(Guards guards, GuardEvent e, int index)
    {
        switch (e.Kind)
        {
            case GuardEventKind.Stage: return $"stage {Word(e.Stage.from)} {Word(e.Stage.to)}";
            case GuardEventKind.Task: return $"task {Word(e.Task.from)} {Word(e.Task.to)}";
            case GuardEventKind.Called: return $"called {Word(e.Call)}";
            case GuardEventKind.Claimed: return $"claimed {Place(e.At)}";
            case GuardEventKind.Said: return $"said {guards.EventText(index)}";
            default: return "other";
        }
    }

    static void Line(double time, ObserverId who, string what) =>
        transcript.Append($"{Whole(time, 1e6)} {names[who]} {what}\n");

    static void Play(World world)
    {
        Guards guards = world.AttachGuards();
        guards.SetMover(true);
        foreach (ObserverState guard in world.Observers())
            names[guard.Observer] = world.GuardName(guard.Observer);
        ObserverId camera = world.AddObserver("camera", new Posture(new Vec3(29, 0, 2), 0));
        names[camera] = "camera";
        TargetId thief = world.AddTarget(new Target(ThiefAt(0)));

        byte[] saved = null;
        bool hasRestored = false;
        for (int step = 1; step <= 1920; step++)
        {
            switch (step)
            {
                case 1: world.SetStance(thief, "crouch"); break;
                case 64: world.MakeSound(SoundKind.Impact, new Vec3(10, 0, 8), 6); break;
                case 128: guards.TakeDown(world.Guard("porter")); break;
                case 256: world.SetStance(thief, "walk"); break;
                case 480: world.SetDoor(0, true, thief); break;
                case 768: world.MoveObserver(camera, new Posture(new Vec3(29, 0, 2), 270)); break;
                case 1024: world.SetLight(1, false); break;
            }
            world.MoveTarget(thief, ThiefAt(step));
            world.Step(1.0 / 64);

            foreach (SenseEvent e in world.Events()) Line(e.Time, e.Observer, Sensed(e));
            int index = 0;
            foreach (GuardEvent e in guards.Events()) Line(e.Time, e.Guard, Done(guards, e, index++));

            if (step == 400) saved = world.Snapshot();
            else if (step == 640 && !hasRestored)
            {
                world.Restore(saved);
                step = 400;
                hasRestored = true;
                transcript.Append("restored\n");
            }
        }
    }

    static void Main(string[] arguments)
    {
        using (Level level = Level.Load(arguments[0]))
        using (var map = new NavMap(level))
        using (var finder = new Pathfinder())
        using (var world = new World(level))
        {
            transcript.Append("path");
            finder.Shortest(map, new Vec3(6, 0, 8), new Vec3(26, 0, 6));
            foreach (Waypoint point in finder.Points()) transcript.Append(" " + Place(point.At));
            transcript.Append("\n");
            Play(world);
        }
        byte[] bytes = Encoding.UTF8.GetBytes(transcript.ToString());
        using (Stream output = Console.OpenStandardOutput()) output.Write(bytes, 0, bytes.Length);
    }
}
