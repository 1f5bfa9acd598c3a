using System;
using Sneakpath;

/// <summary>
/// Takes each of the five callbacks, for a run in which nothing may be compiled on the fly.
/// </summary>
sealed class AheadOfTime : IHost
{
    int called;

    public bool IsClear(SightRay ray) => Note(1);

    public float? Light(TargetId target, Vec3 feet) => Note(2) ? 1 : 0;

    bool Note(int which) => (called |= which) != 0;

    static int Main(string[] arguments)
    {
        var game = new AheadOfTime();
        using (Level level = Level.Load(arguments[0]))
        using (var world = new World(level))
        {
            var before = new Vec3(26, 0, 12);
            world.AddTarget(new Target(before));
            world.Step(1, game);
            var watch =
                new Watch(world) { Rays = (eye, point) => game.Note(4), Light = at => game.Note(8) ? 1 : 0 };
            watch.Sees(before);
            var work = new Work { Progress = (stage, done) => game.Note(16) };
            level.Analyze(new AnalysisOptions { VerdictOnly = true, Horizon = 1 }, work).Dispose();
            Console.WriteLine($"callbacks taken: {game.called} of 31; events: {world.Events().Length}");
            return game.called == 31 && world.Events().Length > 0 ? 0 : 1;
        }
    }
}
