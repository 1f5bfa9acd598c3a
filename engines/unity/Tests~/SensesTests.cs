using System;
using System.Collections.Generic;
using System.Linq;
using Sneakpath;
using static Check;

static class SensesTests
{
    static Vec3[] Room(float x) => new[] { V(x, 0, -5), V(x + 10, 0, -5), V(x + 10, 0, 5), V(x, 0, 5) };

    static SenseEvent Only(World world, EventKind kind) =>
        world.Events().ToArray().Single(e => e.Kind == kind);

    public static void AThiefInPlainViewIsSpottedAndLostWhenRemoved()
    {
        using (var scene = new Scene())
        {
            World world = scene.World;
            Equal(null, world.Link(scene.Guard, scene.Thief));
            world.Step(10);
            SenseEvent spotted = Only(world, EventKind.Spotted);
            Equal((scene.Guard, scene.Thief), (spotted.Observer, spotted.Subject.Target.Value));
            SenseLink link = world.Links(scene.Guard).ToArray().Single();
            Equal((Awareness.Certain, 1f, V(0, 0, 5)), (link.Awareness, link.Meter, link.At));
            Equal((Sense.Sight, true, 0, 10.0), (link.Sense, link.InSight, link.Hops, world.Time));

            Explanation why = world.Explain(scene.Guard, scene.Thief);
            Equal((Reason.Seen, 5f, 1f, 0f),
                (why.Reason, why.Distance, why.Visibility.Light, why.Visibility.Motion));
            That(why.Rate > 0 && why.Stimulus > 0 && why.Link.Value.Subject == scene.Thief,
                "it says how well");
            Has(world.ExplainText(scene.Guard, scene.Thief), "5.0 m");
            DebugLine line = world.DebugLines().ToArray().Single(each => each.Kind == DebugKind.Link);
            Equal((scene.Guard, 5f, (int)Awareness.Certain), (line.Observer, line.To.Z, line.Detail));

            world.RemoveTarget(scene.Thief);
            world.Step(Scene.Tick);
            Equal(V(0, 0, 5), Only(world, EventKind.Lost).At);
            Equal(0, world.Targets().Length);
        }
    }

    public static void ASoundFadesOverItsRangeAndKeepsTheGamesNumber()
    {
        using (var scene = new Scene())
        {
            scene.World.RemoveTarget(scene.Thief);
            scene.World.MakeSound(SoundKind.Other, V(0, 1.65f, -5), 20, other: 7);
            scene.World.MakeSound(SoundKind.Gunfire, V(1, 0, 0), 20, priority: 0);
            scene.World.Step(0.1);
            SenseEvent heard = Only(scene.World, EventKind.Heard);
            Equal((SoundKind.Other, 7, V(0, 1.65f, -5)), (heard.Sound, heard.Other, heard.At));
            Near(0.75, heard.Strength, 0.01);
            That(heard.Subject.Place.HasValue && !heard.Subject.Target.HasValue, "it gives nobody away");

            // Noise takes nine tenths of the range.
            scene.World.SetMasking(scene.Guard, 0.9f);
            scene.World.MakeSound(SoundKind.Impact, V(0, 1.65f, -5), 20);
            scene.World.Step(0.1);
            That(scene.World.Events().ToArray().All(e => e.Kind != EventKind.Heard), "it is drowned");
        }
    }

    public static void TheGamesOwnAreasLeadASoundThroughTheirDoorway()
    {
        AreaDef[] rooms =
        {
            new AreaDef { Name = "west", Outline = Room(-5), Ceiling = 3 },
            new AreaDef
            {
                Name = "east", Tag = "store", Outline = Room(5), Ceiling = 3,
                Holes = { new[] { V(13, 0, -4), V(14, 0, -4), V(14, 0, -3) } },
            },
        };
        var doorway = new ChokeDef { Areas = (0, 1), From = V(5, 0, 3), To = V(5, 2, 4) };
        using (var scene = new Scene())
        using (var areas = new Areas(rooms, new[] { doorway }))
        {
            scene.World.SetAreas(areas);
            scene.World.MakeSound(SoundKind.Impact, V(10, 1, 0), 30);
            scene.World.Step(0.1);
            Near(V(5, 1, 3), Only(scene.World, EventKind.Heard).At, 1);
        }
        doorway.Areas = (0, 2);
        Fails(Status.Invalid, () => new Areas(rooms, new[] { doorway }));
    }

    public static void ATargetIsChangedAndReadBack()
    {
        using (var scene = new Scene())
        {
            World world = scene.World;
            Target usual = world.Target(scene.Thief);
            Equal((TargetKind.Player, 1f, 0.3f, false),
                (usual.Kind, usual.Exposure, usual.Height, usual.Light.HasValue));
            world.ChangeTarget(scene.Thief, new Target(V(1, 0, 6), TargetKind.Character)
            {
                Team = 1, Exposure = 0.5f, Smell = 2, Height = 1, Light = 0.25f, Footing = 3,
            });
            world.SetStance(scene.Thief, "crouch");
            Equal(Reason.Ignored, scene.Look());

            Target back = world.Target(scene.Thief);
            Equal((V(1, 0, 6), TargetKind.Character, (byte)1, 0.5f),
                (back.At, back.Kind, back.Team, back.Exposure));
            Equal((2f, 1f, 3f, "crouch"),
                (back.Smell, back.Height, back.Footing.Value, world.Stance(scene.Thief)));
            Equal(0.25f, world.Visibility(scene.Thief).Light);
            world.SetRelation(1, 1, true);
            That(scene.Look() != Reason.Ignored, "it heeds its own team now");
        }
    }

    public static void SettingsAndProfilesChangeInARunningWorld()
    {
        using (var scene = new Scene())
        using (Profiles blind = Profiles.FromToml(
            "version = 1\n[[profile]]\nname = 'guard'\n"
            + "shape = [{ name = 'near', cone = [90, 90], range = 1, detect = 1 }]"))
        {
            scene.World.ChangeSettings(s =>
            {
                s.SeenFirst = s.WalkPastCover = true;
                s.Difficulty = Difficulty.Hard;
                s.RayBudget = 9;
                s.RelaxBeyond = 50;
                s.OffScreenBeyond = 12;
            });
            Settings now = scene.World.Settings();
            Equal((Difficulty.Hard, 9, 50f, 12f),
                (now.Difficulty, now.RayBudget, now.RelaxBeyond, now.OffScreenBeyond.Value));
            Equal((true, true, false), (now.SeenFirst, now.WalkPastCover, now.BatchRays));
            Equal(Reason.NotSeenYet, scene.Look());
            scene.World.SetOnScreen(scene.Guard, true);
            Equal(Reason.Seen, scene.Look());
            scene.World.SetProfiles(blind);
            Equal(Reason.TooFar, scene.Look());
        }
    }

    public static void WhatAGuardIsToldItPassesOn()
    {
        using (var scene = new Scene())
        {
            World world = scene.World;
            ObserverId ally = world.AddObserver("guard", new Posture(V(0, 0, -3), 180));
            Subject place = world.NewPlace();
            world.SetLink(scene.Guard, place, Awareness.Convinced, V(7, 1, 8));
            world.Speak(scene.Guard, place, 10);
            world.SetAlertness(scene.Guard, Alertness.Combat);
            world.Step(0.2);
            SenseLink told = world.Link(ally, place).Value;
            Equal((Sense.Speech, 1, V(7, 1, 8)), (told.Sense, told.Hops, told.At));
            Equal(Alertness.Combat, world.Observer(scene.Guard).Alertness);
        }
    }

    public static void ALevelsDoorsLightsAndGuardsAreFoundByName()
    {
        using (Level level = Level.FromToml("\uFEFF" + Scene.Hall.Replace("\n", "\r\n")))
        using (var world = new World(level))
        {
            ObserverId zoe = world.Guard("Zoë");
            TargetId thief = world.AddTarget(new Target(V(8, 0, 5)));
            world.MoveObserver(zoe, new Posture(V(12, 0, 5), 270));
            world.Step(Scene.Tick);
            world.Step(0.5);
            Explanation why = world.Explain(zoe, thief);
            Equal((Reason.Blocked, Obstruction.Door, 0, 0),
                (why.Reason, why.Obstruction.Value, why.ObstructionIndex.Value, why.Clear));

            world.SetDoor(level.Door("hall"), true);
            world.SetLight(level.Light("lamp"), false);
            world.Step(0.5);
            Equal((true, false, Reason.Seen),
                (world.Door(0), world.Light(0), world.Explain(zoe, thief).Reason));
            world.ResumePatrol(zoe);
            world.Step(0.5);
            Equal((V(16, 0, 8), "Zoë"), (world.Observer(zoe).Posture.At, world.GuardName(zoe)));
            Fails(Status.Invalid, () => level.Door("attic"), "attic", "hall");
        }
    }

    public static void ManyAreMovedAtOnceAndNoEventIsDropped()
    {
        using (World world = World.WithoutLevel())
        {
            ObserverId[] ids = Enumerable.Range(0, 300)
                .Select(i => world.AddObserver("guard", new Posture(V(0, 0, 0), 0))).ToArray();
            TargetId thief = world.AddTarget(new Target(V(0, 0, 0)));
            world.MoveObservers(
                ids.Select((id, i) => new ObserverMove(id, new Posture(V(i, 0, 9), 30))).ToArray());
            world.MoveTargets(new[] { new TargetMove(thief, V(1, 2, -300)) });
            world.MoveObservers(default(ReadOnlySpan<ObserverMove>));
            world.Step(Scene.Tick);
            world.MakeSound(SoundKind.Gunfire, V(150, 0, 0), 1000);
            world.Step(0.1);
            Equal(
                (V(299, 0, 9), 30f), (world.Observers()[299].Posture.At, world.Observers()[299].Posture.Yaw));
            Equal(V(1, 2, -300), world.Target(world.Targets()[0]).At);
            var heard = new HashSet<ObserverId>(
                world.Events().ToArray().Where(e => e.Kind == EventKind.Heard).Select(e => e.Observer));
            That(heard.SetEquals(ids), $"{heard.Count} of 300 heard");
        }
    }

    public static void ASnapshotCarriesOnInAnotherWorld()
    {
        using (var scene = new Scene())
        using (World other = World.WithoutLevel())
        {
            scene.World.Step(0.2);
            byte[] saved = scene.World.Snapshot();
            other.Restore(saved);
            foreach (World world in new[] { scene.World, other }) world.Step(10);
            Equal(Only(scene.World, EventKind.Spotted).Time, Only(other, EventKind.Spotted).Time);
            Equal(Reason.Seen,
                other.Explain(new ObserverId(scene.Guard.Bits), new TargetId(scene.Thief.Bits)).Reason);

            Fails(Status.Invalid, () => other.Restore(saved.Take(saved.Length / 2).ToArray()));
            Fails(Status.Invalid, () => other.Restore(new byte[0]));
        }
    }
}
