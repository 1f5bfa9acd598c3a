using System;
using Sneakpath;
using static Check;

static class GarbageTests
{
    static long BytesOf(Action work)
    {
        long before = GC.GetAllocatedBytesForCurrentThread();
        work();
        return GC.GetAllocatedBytesForCurrentThread() - before;
    }

    public static void TheCountSeesOneSmallObject()
    {
        Action box = () => GC.KeepAlive(1);
        BytesOf(box);
        That(BytesOf(box) > 0, "a boxed number is counted");
    }

    static void FramesMakeNone(bool isBatched)
    {
        using (Level level = Level.FromToml(Scene.Hall))
        using (var world = new World(level))
        using (var map = new NavMap(level))
        using (var finder = new Pathfinder())
        {
            world.ChangeSettings(settings => settings.BatchRays = isBatched);
            Guards guards = world.AttachGuards();
            guards.SetMover(true);
            ObserverId zoe = world.Guard("Zoë");
            ObserverId camera = world.AddObserver("camera", new Posture(V(19, 0, 1), 0));
            var body = new Target(V(12, 0, 2));
            TargetId thief = world.AddTarget(body);
            var host = new Host { Lamps = feet => 0.9f };
            var watch =
                new Watch(world) { By = new[] { zoe }, Stance = "crouch", Rays = (eye, point) => true };
            var moves = new ObserverMove[1];
            var answers = new RayAnswer[256];
            int sensed = 0, done = 0, going = 0, rays = 0;
            double sum = 0;

            Action frames = () =>
            {
                for (int frame = 0; frame < 600; frame++)
                {
                    body.At = V(12 + frame / 100f, 0, 2);
                    world.ChangeTarget(thief, body);
                    world.MoveTarget(thief, body.At);
                    world.SetStance(thief, frame < 300 ? "walk" : "run");
                    moves[0] = new ObserverMove(camera, new Posture(V(19, 0, 1), frame));
                    world.MoveObservers(moves);
                    if (frame == 10) world.MakeSound(SoundKind.Impact, body.At, 15, thief);
                    world.Step(Scene.Tick, isBatched ? null : host);

                    int count = 0;
                    foreach (SightRay ray in world.PendingRays()) answers[count++] = ray.Answer(true);
                    world.AnswerRays(new ReadOnlySpan<RayAnswer>(answers, 0, count));
                    rays += count;
                    foreach (SenseEvent e in world.Events()) sensed += e.Awareness.to >= 0 ? 1 : 0;
                    foreach (GuardEvent e in guards.Events()) done += e.Time > 0 ? 1 : 0;
                    foreach (Intent intent in guards.Intents()) going += intent.Act == Act.Go ? 1 : 0;
                    foreach (ObserverState state in world.Observers()) sum += state.Posture.Yaw;
                    foreach (SenseLink link in world.Links(zoe)) sum += link.Meter;
                    sum += (world.Link(zoe, thief)?.Meter ?? 0) + world.Visibility(thief).Value;
                    sum += world.DebugLines().Length + guards.DebugLines().Length + guards.Explain(zoe).Since;
                    map.Follow(world);
                    if (frame % 100 == 0) finder.Styled(map, V(2, 0, 5), V(18, 0, 5), Style.Covert(watch));
                    sum += finder.Points().Length;
                }
            };
            // The first time round, methods are compiled and buffers grow.
            byte[] start = world.Snapshot();
            BytesOf(frames);
            world.Restore(start);
            sensed = done = going = rays = 0;
            Equal(0L, BytesOf(frames));
            That(sensed > 5 && done > 5 && going > 0 && sum > 0 && rays > 0 == isBatched,
                $"{sensed} {done} {going} {rays}");
        }
    }

    public static void FramesWithCallbacksMakeNone() => FramesMakeNone(false);

    public static void FramesWithBatchesMakeNone() => FramesMakeNone(true);
}
