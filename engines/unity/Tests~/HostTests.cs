using System;
using System.Linq;
using System.Runtime.CompilerServices;
using Sneakpath;
using static Check;

static class HostTests
{
    public static void TheGameAnswersRaysAndLightInItsOwnAxes()
    {
        using (var scene = new Scene())
        {
            SightRay last = default;
            var host = new Host { Rays = ray => (last = ray).To.Z < 3, Lamps = feet => feet.Z / 10 };
            Equal(Reason.Blocked, scene.Look(host));
            Equal((scene.Guard, scene.Thief), (last.Observer, last.Target.Value));
            Near(V(0, 1.65f, 0), last.From);
            Near(5, last.To.Z, 0.4);
            Equal(0.5f, scene.World.Visibility(scene.Thief).Light);

            Equal(Reason.Seen, scene.Look(new Host()));
            Equal(1f, scene.World.Visibility(scene.Thief).Light);
            scene.Look(new Host { Lamps = feet => -0.01f });
            Equal(0f, scene.World.Visibility(scene.Thief).Light);
        }
    }

    public static void RaysInBatchesWaitForTheirAnswers()
    {
        using (var scene = new Scene())
        {
            World world = scene.World;
            world.ChangeSettings(settings => settings.BatchRays = true);
            Equal(Reason.Waiting, scene.Look());
            RayAnswer[] answers = world.PendingRays().ToArray().Select(ray => ray.Answer(true)).ToArray();
            That(answers.Length > 0 && world.AnswerRays(answers), "each answer is taken");
            Equal(Reason.Seen, scene.Look());
            That(!world.AnswerRays(answers), "a late answer is passed over");
        }
    }

    [MethodImpl(MethodImplOptions.NoInlining)]
    static bool BrokenPhysics(int ray) => throw new DivideByZeroException($"ray {ray}");

    public static void AnExceptionInACallbackComesOutOfTheStepWithItsStack()
    {
        using (var scene = new Scene())
        {
            int asked = 0;
            var host = new Host { Rays = ray => BrokenPhysics(++asked) };
            var error = Throws<DivideByZeroException>(() => scene.World.Step(1, host));
            Equal(("ray 1", 1, 1.0), (error.Message, asked, scene.World.Time));
            Has(error.StackTrace, nameof(BrokenPhysics));

            Fails(Status.Invalid, () => scene.Look(new Host { Lamps = feet => float.NaN }), "NaN");
            Equal(Reason.Seen, scene.Look(new Host()));
        }
    }

    public static void CallingBackInIsRefusedAndHarmsNothing()
    {
        using (var scene = new Scene())
        {
            World world = scene.World;
            Action[] calls =
            {
                () => world.Step(1), () => world.Step(1, new Host()), () => world.Events(),
                () => world.Snapshot(), () => world.RemoveTarget(scene.Thief),
                () => new Watch(world).Sees(V(0, 0, 1)), world.Dispose,
            };
            foreach (Action call in calls)
                Fails(Status.Busy, () => scene.Look(new Host { Lamps = feet => { call(); return 1; } }),
                    "callbacks");
            Equal(Reason.Seen, scene.Look(new Host()));
        }
    }

    public static void ACallbackMayStepAnotherWorldAndCollectGarbage()
    {
        using (var outer = new Scene())
        using (var inner = new Scene())
        {
            var wall = new Host { Rays = ray => false };
            var host = new Host
            {
                Rays = ray =>
                {
                    GC.Collect();
                    return inner.Look(wall) == Reason.Blocked;
                },
            };
            Equal(Reason.Seen, outer.Look(host));
        }
    }
}
