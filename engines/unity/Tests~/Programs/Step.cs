using System;
using System.Diagnostics;
using System.Globalization;
using System.IO;
using Sneakpath;

/// <summary>Plays the workload that crates/sneakpath-ffi/bench/run describes.</summary>
static class Step
{
    static void Main(string[] arguments)
    {
        string text = File.ReadAllText(Path.Combine(arguments[0], "moves.txt"));
        float[] numbers = Array.ConvertAll(
            text.Split((char[])null, StringSplitOptions.RemoveEmptyEntries),
            word => float.Parse(word, CultureInfo.InvariantCulture));
        using (Level level = Level.Load(Path.Combine(arguments[0], "level.toml")))
        using (var world = new World(level))
            Play(world, numbers, int.Parse(arguments[1]));
    }

    static void Play(World world, float[] numbers, int steps)
    {
        ObserverId[] guards = Array.ConvertAll(world.Observers().ToArray(), state => state.Observer);
        var targets = new TargetId[(int)numbers[1]];
        for (int i = 0; i < targets.Length; i++) targets[i] = world.AddTarget(new Target(new Vec3(0, 0, 0)));
        var postures = new ObserverMove[guards.Length];
        var places = new TargetMove[targets.Length];

        int frames = (int)numbers[2], width = 3 * guards.Length + 2 * targets.Length;
        long seen = 0, spotted = 0;
        var clock = new Stopwatch();
        for (int step = 0; step < 2 * steps; step++)
        {
            if (step == steps) clock.Start();
            int next = 3 + step % frames * width;
            for (int i = 0; i < guards.Length; i++, next += 3)
            {
                var at = new Vec3(numbers[next], 0, numbers[next + 1]);
                postures[i] = new ObserverMove(guards[i], new Posture(at, 90 - numbers[next + 2]));
            }
            for (int i = 0; i < targets.Length; i++, next += 2)
                places[i] = new TargetMove(targets[i], new Vec3(numbers[next], 0, numbers[next + 1]));
            world.MoveTargets(places);
            world.MoveObservers(postures);
            world.Step(1.0 / 60);
            ReadOnlySpan<SenseEvent> events = world.Events();
            seen += events.Length;
            for (int i = 0; i < events.Length; i++) spotted += events[i].Kind == EventKind.Spotted ? 1 : 0;
        }
        double nanoseconds = clock.Elapsed.TotalSeconds * 1e9 / steps;
        Console.WriteLine(FormattableString.Invariant($"{nanoseconds:F1} {seen} {spotted}"));
    }
}
