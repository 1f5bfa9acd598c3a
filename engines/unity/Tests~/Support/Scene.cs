using System;
using Sneakpath;
using static Check;

/// <summary>A guard at the origin who faces north, and a thief 5 m in front of it, in the open.</summary>
sealed class Scene : IDisposable
{
    public const double Tick = 1.0 / 60;

    /// <summary>
    /// 20 m by 10 m, with a wall along x = 10, a door in its middle, and a sentry east of that.
    /// </summary>
    public const string Hall = @"
        version = 1
        bounds = [0, 0, 20, 10]
        player = { start = [1, 1] }
        goal = { at = [19, 1] }
        wall = [{ rect = [10, 0, 10.2, 4] }, { rect = [10, 6, 10.2, 10] }]
        door = [{ name = 'hall', rect = [10, 4, 10.2, 6], time = 2 }]
        light = [{ name = 'lamp', at = [15, 5], range = 5 }]
        guard = [{ name = 'Zoë', senses = 'guard', facing = 90, route = [{ at = [16, 8] }] }]";

    public readonly World World = World.WithoutLevel();
    public readonly ObserverId Guard;
    public readonly TargetId Thief;

    public Scene()
    {
        Guard = World.AddObserver("guard", new Posture(V(0, 0, 0), 0));
        Thief = World.AddTarget(new Target(V(0, 0, 5)));
    }

    public static World InHall()
    {
        using (Level level = Level.FromToml(Hall)) return new World(level);
    }

    /// <summary>What the guard makes of the thief a moment later.</summary>
    public Reason Look(IHost host = null)
    {
        for (int i = 0; i < 20; i++) World.Step(Tick, host);
        return World.Explain(Guard, Thief).Reason;
    }

    public void Dispose() => World.Dispose();
}

sealed class Host : IHost
{
    public Func<SightRay, bool> Rays = ray => true;
    public Func<Vec3, float?> Lamps = feet => null;

    public bool IsClear(SightRay ray) => Rays(ray);

    public float? Light(TargetId target, Vec3 feet) => Lamps(feet);
}
