using System.Collections.Generic;
using System.Linq;
using Sneakpath;
using static Check;

static class GuardsTests
{
    /// <summary>Steps until a guard does something of a kind, and gives the index of that event.</summary>
    static int Until(World world, Guards guards, GuardEventKind kind)
    {
        for (int step = 0; step < 3600; step++)
        {
            world.Step(Scene.Tick);
            int index = guards.Events().ToArray().ToList().FindIndex(e => e.Kind == kind);
            if (index >= 0) return index;
        }
        throw new System.Exception($"no {kind} in a minute");
    }

    public static void TheMoverTakesAGuardToANoiseAndBack()
    {
        using (World world = Scene.InHall())
        {
            Guards guards = world.AttachGuards();
            guards.SetMover(true);
            world.MakeSound(SoundKind.Impact, V(13, 0, 2), 15);
            var tasks = new List<GuardTask>();
            for (int step = 0; step < 1500; step++)
            {
                world.Step(Scene.Tick);
                GuardTask task = guards.Intents()[0].Task;
                if (step == 0 || tasks.Last() != task) tasks.Add(task);
            }
            Equal("Patrol Watch Investigate Return Patrol", string.Join(" ", tasks));
        }
    }

    public static void AGameThatMovesGuardsItselfIsToldWhereToGo()
    {
        using (World world = Scene.InHall())
        {
            Guards guards = world.AttachGuards();
            ObserverId zoe = world.Guard("Zoë");
            world.MakeSound(SoundKind.Impact, V(16, 0, 2), 15);
            int said = Until(world, guards, GuardEventKind.Said);
            That(guards.Events()[said].Seconds > 0 && guards.Events()[said].Tier > 0, "it is a bark");
            That(guards.Intent(zoe).IsSaying && guards.Saying(zoe) != "", "it is being said");
            Equal(guards.Saying(zoe), guards.EventText(said));
            Fails(Status.Invalid, () => guards.EventKey(99), "99");

            for (int step = 0; step < 120; step++) world.Step(Scene.Tick);
            Intent intent = guards.Intent(zoe);
            Equal((zoe, Act.Go, Stage.Suspicious, 1.5f),
                (intent.Guard, intent.Act, intent.Stage, intent.Speed));
            Near(V(16, 0, 2), intent.At, 1.5);
            Equal(
                intent.At, guards.DebugLines().ToArray().Single(line => line.Kind == GuardLineKind.Goal).To);
            Account account = guards.Explain(zoe);
            Equal((Cause.Noise, GuardTask.Investigate, false),
                (account.Cause.Value, account.Task, account.ShoutsIn.HasValue));
            Near(V(16, 0, 2), account.At, 0.2);
            Has(guards.ExplainText(zoe), "Zoë is suspicious");

            guards.CannotReach(zoe);
            world.Step(0.1);
            That(!guards.Intent(zoe).At.Equals(intent.At), "it is sent somewhere else");
        }
    }

    public static void ALampThatIsPutOutIsNoticedAndRelit()
    {
        using (World world = Scene.InHall())
        {
            Guards guards = world.AttachGuards();
            guards.SetMover(true);
            world.RemoveObserver(world.Guard("Zoë"));
            world.AddObserver("guard", new Posture(V(15, 0, 1), 0));
            world.Step(0.1);
            world.SetLight(0, false);
            int index = Until(world, guards, GuardEventKind.Restored);
            GuardEvent relit = guards.Events()[index];
            Equal((ChangedKind.Light, 0, true, true),
                (relit.What.Kind, relit.What.Index, relit.IsOpenOrOn, world.Light(0)));

            guards.UseDoor(0, true);
            That(world.Door(0), "a guard has opened it");
            Fails(Status.Invalid, () => guards.LockDoor(1, true));
        }
    }

    public static void ABodyStartsASearchWhoseChancesAddUpToOne()
    {
        using (World world = Scene.InHall())
        {
            Guards guards = world.AttachGuards();
            guards.SetMover(true);
            ObserverId victim = world.AddObserver("guard", new Posture(V(16, 0, 9.5f), 0));
            world.Step(0.1);
            TargetId body = guards.TakeDown(victim);
            int index = Until(world, guards, GuardEventKind.Claimed);
            Equal(
                (body, V(16, 0, 9.5f)), (guards.Events()[index].What.Body.Value, guards.Events()[index].At));
            for (int step = 0; step < 300; step++) world.Step(Scene.Tick);
            Near(1, guards.DebugChances().ToArray().Sum(place => place.Value), 0.01);
            Fails(Status.StaleId, () => guards.Fire(victim));
        }
    }

    public static void AWorldWithNoLevelNeedsAMap()
    {
        using (var scene = new Scene())
        using (NavMap map = NavMap.FromGraph(new[] { V(0, 0, 0), V(0, 0, 5) }, new[] { new StepDef(0, 1) }))
        using (Playbook playbook = Playbook.FromToml("version = 1"))
        {
            Fails(Status.Invalid, () => scene.World.AttachGuards(), "no level");
            Guards guards = scene.World.AttachGuards(playbook, map);
            guards.SetPlaybook(playbook);
            scene.World.RemoveTarget(scene.Thief);
            guards.Report(new Changed(ChangedKind.Window, 3), V(0, 0, 4));
            int index = Until(scene.World, guards, GuardEventKind.Claimed);
            Equal((ChangedKind.Window, 3),
                (guards.Events()[index].What.Kind, guards.Events()[index].What.Index));
        }
    }
}
