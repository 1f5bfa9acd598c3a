using System;
using System.Linq;
using Sneakpath;
using static Check;

static class NavigationTests
{
    /// <summary>An owl in the middle sees 6 m all round, but not behind a wall to its east.</summary>
    const string Yard = @"
        version = 1
        bounds = [0, 0, 20, 16]
        player = { start = [1, 7] }
        goal = { at = [19, 7] }
        wall = [{ rect = [12, 9, 13, 11] }]
        guard = [{ name = 'owl', view = { angle = 360, range = 6 }, route = [{ at = [10, 8] }] }]";

    static void On(string text, Action<World, NavMap, Pathfinder> test, NavOptions options = null)
    {
        using (Level level = Level.FromToml(text))
        using (var world = new World(level))
        using (var map = new NavMap(level, options))
        using (var finder = new Pathfinder())
            test(world, map, finder);
    }

    public static void ADoorCostsItsTimeUntilItIsOpenedOrLocked() => On(Scene.Hall, (world, map, finder) =>
    {
        // 16 m, and 2 s at the door, which is worth 5 m at 2.5 m/s.
        That(finder.Shortest(map, V(2, 0, 5), V(18, 0, 5)), "the door opens");
        Equal((16f, 21f), (finder.Length, finder.Cost));
        Waypoint[] points = finder.Points().ToArray();
        Equal((V(2, 0, 5), V(18, 0, 5)), (points.First().At, points.Last().At));
        That(points.Any(point => point.Door == 0) && points.All(point => point.Link == null),
            "it names the door");

        world.SetDoor(0, true);
        map.Follow(world);
        finder.Shortest(map, V(2, 0, 5), V(18, 0, 5));
        Equal((DoorState.Open, 16f), (map.Door(0), finder.Cost));
        map.SetDoor(0, DoorState.Locked);
        Equal((false, 0), (finder.Shortest(map, V(2, 0, 5), V(18, 0, 5)), finder.Points().Length));
        Fails(Status.Invalid, () => finder.Shortest(map, V(2, 0, 5), V(99, 0, 5)));
    }, new NavOptions { Speed = 2.5f, Radius = 0.4f, Cell = 0.25f });

    public static void AGamesOwnGraphHasLengthsDoorsAndOneWaySteps()
    {
        Vec3[] places = { V(0, 0, 0), V(4, 0, 0), V(4, 0, 3) };
        StepDef[] steps = { new StepDef(0, 1, length: 6), new StepDef(1, 2, isOneWay: true, door: 0) };
        using (NavMap map = NavMap.FromGraph(places, steps, new[] { 10f }))
        using (var finder = new Pathfinder())
        {
            Equal((true, 19f), (finder.Shortest(map, places[0], places[2]), finder.Cost));
            That(finder.Points().ToArray().Select(point => point.At).SequenceEqual(places), "it passes each");
            That(!finder.Shortest(map, places[2], places[0]), "there is no way back");
        }
    }

    public static void ACovertPathKeepsOutOfSight() => On(Yard, (world, map, finder) =>
    {
        // The straight way passes through the owl, and is in view for 12 m of 18.
        var watch = new Watch(world) { Stance = "crouch" };
        Measures straight = map.Measure(new[] { new Waypoint(V(1, 0, 8)), new Waypoint(V(19, 0, 8)) }, watch);
        Equal((18f, 1f, 0f), (straight.Length, straight.Light, straight.AlongWalls));
        Near(12 / 18.0, straight.Exposure, 0.02);

        finder.Styled(map, V(1, 0, 8), V(19, 0, 8), Style.Covert(watch));
        Equal(0f, map.Measure(finder.Points(), watch).Exposure);
        watch.By = new ObserverId[0];
        finder.Styled(map, V(1, 0, 8), V(19, 0, 8), Style.Covert(watch));
        Near(18, finder.Length, 0.1);

        finder.Styled(map, V(1, 0, 2), V(19, 0, 2), Style.Stealthy(0.8f));
        That(map.Measure(finder.Points()).AlongWalls > 0.6, "it hugs the south edge");
        finder.Styled(map, V(1, 0, 2), V(19, 0, 2), Style.Aesthetic);
        That(map.Measure(finder.Points()).AlongWalls < 0.1, "it keeps off it");
    });

    public static void AWatchAsksTheGameAndPassesOnWhatItThrows() => On(Yard, (world, map, finder) =>
    {
        var watch = new Watch(world) { By = new[] { world.Guard("owl") }, Turning = true };
        That(finder.HidingPlace(map, V(13.5f, 0, 8.5f), watch, 10) && finder.Length < 2, "the wall is near");

        // The game has a screen along z = 6.
        watch.Rays = (eye, point) => eye.Z == 8 && point.Z > 6;
        watch.Light = at => at.X / 20;
        Equal((true, false, 0.25f),
            (watch.Sees(V(10, 0, 7)), watch.Sees(V(10, 0, 5)), watch.LightAt(V(5, 0, 1))));

        watch.Rays = (eye, point) => throw new TimeoutException();
        Throws<TimeoutException>(() => finder.HidingPlace(map, V(10, 0, 7), watch, 10));
        watch.Rays = (eye, point) => finder.Shortest(map, eye, point);
        Fails(Status.Busy, () => finder.Styled(map, V(1, 0, 8), V(19, 0, 8), Style.Covert(watch)));
        watch.Light = at => float.NaN;
        Fails(Status.Invalid, () => watch.LightAt(V(1, 0, 1)), "NaN");
    });

    public static void ACompanionGetsPastUnnoticed() => On(Yard, (world, map, finder) =>
    {
        TargetId friend = world.AddTarget(new Target(V(1, 0, 8)));
        var options = new UnseenOptions { NearGoal = 0.6f, Within = 30, Stay = 2, Strict = true, Budget = 20000 };
        using (UnseenRoute route = finder.Unseen(map, world, friend, V(19, 0, 8), options))
        {
            UnseenMove[] moves = route.Moves();
            Equal((true, false, V(1, 0, 8)), (route.Arrives, route.IsBusy(1), route.Feet(0)));
            That(route.Stance(0) != "" && moves.All(move => move.Opens == null),
                "it has stances and no doors");
            while (world.Time < moves.Last().Time)
            {
                route.Follow(world, 0.1);
                world.Step(0.1);
                Equal(0, world.Events().Length);
            }
            Near(V(19, 0, 8), world.Target(friend).At, 0.9);
        }
    }, new NavOptions { Walker = Walker.Player, Speed = 3 });
}
