using System;
using System.Linq;
using System.Threading;
using Sneakpath;
using static Check;

static class AnalysisTests
{
    public static void AnEmptyCorridorIsCrossedInAStraightLine()
    {
        using (Level level = BuilderTests.Corridor().Build())
        using (Analysis analysis = level.Analyze(new AnalysisOptions { Routes = 12, Seed = 3 }))
        {
            // 18 m less the goal's radius, at 3 m/s.
            Near(17.5 / 3, analysis.Fastest.Value, 0.1);
            That(analysis.LowerBound <= analysis.Fastest, "the bound is under the route");
            Equal((12, 30.0, "", false),
                (analysis.RouteCount, analysis.Horizon, analysis.ObstacleText(), analysis.Reason.HasValue));
            RoutePoint[] route = analysis.FastestRoute();
            Equal((V(1, 0, 2), 0.0, analysis.Fastest.Value), (route[0].At, route[0].Time, route.Last().Time));
            Near(V(19, 0, 2), analysis.Route(11).Last().At, 0.75);
            Fails(Status.Invalid, () => analysis.Route(12));
            Fails(Status.Invalid, () => analysis.Route(-2));
            Has(analysis.Json(), "\"sneakable\"");

            // Every route covers the start.
            Equal(1f, analysis.Map(MapKind.Heat, 0.4f).At(V(1, 0, 2)).Value);
            Equal(0f, analysis.Map(MapKind.HeatAt, 0.4f, 1).At(V(15, 0, 2)).Value);
        }
    }

    public static void AnImpossibleLevelSaysWhy()
    {
        LevelBuilder scene = BuilderTests.Corridor();
        scene.AddToml("zones", "[[zone]]\nname = 'middle'\nrect = [9, 0, 11, 4]");
        using (Level level = scene.Build())
        using (Analysis hurried = level.Analyze(new AnalysisOptions { Horizon = 5, VerdictOnly = true }))
        using (Analysis barred = level.Analyze(new AnalysisOptions { Avoid = { "middle" }, Start = "main" }))
        {
            Equal((Verdict.Impossible, Impossible.OutOfTime), (hurried.Verdict, hurried.Reason.Value));
            That(hurried.Fastest == null && hurried.LowerBound == null && hurried.ObstacleText() != "",
                "no time");
            Fails(Status.Invalid, () => hurried.FastestRoute());
            Equal(Verdict.Impossible, barred.Verdict);
            Fails(Status.Invalid, () => level.Analyze(new AnalysisOptions { Avoid = { "midle" } }), "midle");
            Fails(Status.Invalid, () => level.Analyze(new AnalysisOptions { Horizon = float.NaN }));
        }
    }

    public static void AMapRunsAlongXAndThenZ()
    {
        // The guard watches the north-east corner from 2 m away.
        var scene =
            new LevelBuilder(new Box(V(0, 0, 7), V(20, 0, 4)), V(-9, 0, 6), V(-5, 0, 6)) { Horizon = 10 };
        scene.AddGuard("sentry",
            new GuardDef { View = new View(30, 3), Yaw = 90, Route = { new Stop(V(7.5f, 0, 8.5f)) } });
        using (Level level = scene.Build())
        using (Analysis analysis = level.Analyze())
        {
            HeatMap map = analysis.Map(MapKind.Watched, 1);
            Equal((V(-10, 0, 5), 1f, 20, 4), (map.Origin, map.Cell, map.Width, map.Height));
            Equal((1f, 0f), (map.Values[3 * 20 + 19], map.Values[19]));
            Equal((1f, 0f), (map.At(V(9.5f, 0, 8.5f)).Value, map.At(V(9.5f, 0, 5.5f)).Value));
            That(map.At(V(-10.5f, 0, 6)) == null && map.At(V(float.NaN, 0, 6)) == null,
                "those are off the map");
        }
    }

    public static void WorkIsWatchedOnTheCallersThreadAndCanBeStopped()
    {
        using (Level level = BuilderTests.Corridor().Build())
        using (var stop = new CancellationTokenSource())
        {
            Thread caller = null;
            var work = new Work { Threads = 1, Cancellation = stop.Token };
            work.Progress = (stage, done) =>
            {
                caller = Thread.CurrentThread;
                stop.Cancel();
            };
            Equal(stop.Token,
                Throws<OperationCanceledException>(() => level.Analyze(null, work)).CancellationToken);
            Equal(Thread.CurrentThread, caller);
            Throws<TimeoutException>(
                () => level.Analyze(
                    null, new Work { Progress = (stage, done) => throw new TimeoutException() }));
        }
    }
}
