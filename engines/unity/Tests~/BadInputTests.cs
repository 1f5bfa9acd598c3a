using System;
using System.Linq;
using System.Reflection;
using System.Threading;
using Sneakpath;
using static Check;

static class BadInputTests
{
    public static void NumbersThatMakeNoSenseAreRefused()
    {
        using (var scene = new Scene())
        {
            World world = scene.World;
            foreach (float bad in new[] { float.NaN, float.PositiveInfinity, float.NegativeInfinity })
            {
                Action[] calls =
                {
                    () => world.Step(bad),
                    () => world.MoveTarget(scene.Thief, V(0, bad, 0)),
                    () => world.MoveObserver(scene.Guard, new Posture(V(0, 0, 0), bad)),
                    () => world.MoveObserver(scene.Guard, new Posture(V(0, 0, 0), 0, bad)),
                    () => world.MoveObservers(
                        new[] { new ObserverMove(scene.Guard, new Posture(V(0, 0, 0), 0, 0, bad)) }),
                    () => world.AddTarget(new Target(V(0, 0, 0)) { Light = bad }),
                    () => world.MakeSound(SoundKind.Impact, V(0, 0, 0), bad),
                    () => new Watch(world).Sees(V(bad, 0, 0)),
                };
                foreach (Action call in calls) Fails(Status.Invalid, call, "fix: ");
            }
            Fails(Status.Invalid, () => world.Step(0));
            Fails(Status.Invalid, () => world.SetDoor(-1, true), "`door` cannot be -1");
            Fails(Status.Invalid, () => world.SetAlertness(scene.Guard, (Alertness)9));
            Equal(Reason.Seen, scene.Look());
        }
    }

    public static void TextIsNeverCutShortOrMangled()
    {
        using (var scene = new Scene())
        {
            Fails(Status.BadUtf8, () => scene.World.SetStance(scene.Thief, "run\uD83D"), "`stance`",
                "character 3");
            Fails(Status.BadUtf8, () => Level.FromToml(Scene.Hall + "#\uDE00"));
            Fails(Status.Invalid, () => scene.World.SetStance(scene.Thief, "run\0ning"), "NUL");
            Fails(Status.Invalid, () => scene.World.SetStance(scene.Thief, new string('é', 100)), "ééé");
            Fails(Status.Invalid, () => Level.Load("nowhere/Zoë.toml"), "nowhere/Zoë.toml");
            Fails(Status.Invalid, () => Playbook.FromToml("version = 1\n[", "barks.toml"), "barks.toml:2:");
            var error =
                Throws<SneakpathException>(() => Level.FromToml("version = 1\n\nbuonds = 1", "a.toml"));
            Equal(3, error.Line);
            Has(error.Message, "a.toml:3:1: ", "did you mean `bounds`");
        }
    }

    public static void AStaleIdIsRefused()
    {
        using (var scene = new Scene())
        {
            scene.World.RemoveObserver(scene.Guard);
            scene.World.AddObserver("guard", new Posture(V(0, 0, 0), 0));
            Fails(Status.StaleId, () => scene.World.Links(scene.Guard));
            Fails(Status.StaleId, () => scene.World.MoveTarget(default(TargetId), V(0, 0, 0)));
            TargetMove[] moves = { new TargetMove(scene.Thief, V(1, 0, 0)), default(TargetMove) };
            Fails(Status.StaleId, () => scene.World.MoveTargets(moves), "item 1");
        }
    }

    /// <summary>
    /// Calls each public method that reflection can, with nulls and zeros, and gives what each throws.
    /// </summary>
    static Exception[] CallAll(object owner) => owner.GetType()
        .GetMethods(BindingFlags.Public | BindingFlags.Instance | BindingFlags.DeclaredOnly)
        .Where(method => method.GetParameters().Select(each => each.ParameterType).Append(method.ReturnType)
            .All(type => !type.Name.Contains("Span")))
        .Select(method =>
        {
            try
            {
                method.Invoke(owner, new object[method.GetParameters().Length]);
                return null;
            }
            catch (TargetInvocationException thrown)
            {
                return thrown.InnerException;
            }
        })
        .ToArray();

    public static void NullsAndZerosGiveOnlyTheDocumentedExceptions()
    {
        using (Level level = BuilderTests.Corridor().Build())
        using (var world = new World(level))
        using (var map = new NavMap(level))
        using (var finder = new Pathfinder())
        using (Analysis analysis = level.Analyze())
        {
            object[] owners =
                { world.AttachGuards(), world, level, map, finder, analysis, BuilderTests.Corridor() };
            Exception[] thrown = owners.SelectMany(CallAll).ToArray();
            That(thrown.Count(each => each is ArgumentNullException) > 20, "nulls were tried");
            foreach (Exception error in thrown.Where(each => each != null))
                That(error is ArgumentNullException || error is SneakpathException, $"found {error}");
        }
        Throws<ArgumentNullException>(() => new World(null));
        Throws<ArgumentNullException>(() => new NavMap(null));
        Throws<ArgumentNullException>(() => NavMap.FromGraph(null, null));
        Throws<ArgumentNullException>(() => new Areas(new AreaDef[1], new ChokeDef[0]));
        Throws<ArgumentNullException>(() => new Areas(new[] { new AreaDef { Name = "a" } }, new ChokeDef[0]));
        Throws<ArgumentNullException>(() => Profiles.FromToml(null));
    }

    public static void NothingIsUsedAfterItIsDisposedOf()
    {
        Level level = Level.FromToml(Scene.Hall);
        var world = new World(level);
        Guards guards = world.AttachGuards();
        level.Dispose();
        level.Dispose();
        Throws<ObjectDisposedException>(() => new World(level));
        world.Step(1);

        world.Dispose();
        foreach (Exception error in CallAll(world).Concat(CallAll(guards)))
            That(error is ObjectDisposedException || error is ArgumentNullException, $"found {error}");
        Throws<ObjectDisposedException>(() => world.Events());
        Throws<ObjectDisposedException>(() => new Watch(world).Sees(V(0, 0, 0)));
    }

    public static void AForgottenHandleIsFreedByTheCollector()
    {
        FieldInfo field = typeof(Handle).GetField("bits", BindingFlags.NonPublic | BindingFlags.Instance);
        ulong bits = 0;
        // On a thread of its own, so that no stale slot of this stack keeps it alive.
        var thread = new Thread(() => bits = (ulong)field.GetValue(World.WithoutLevel()));
        thread.Start();
        thread.Join();
        GC.Collect();
        GC.WaitForPendingFinalizers();

        using (World probe = World.WithoutLevel())
        {
            object own = field.GetValue(probe);
            field.SetValue(probe, bits);
            Fails(Status.StaleHandle, () => probe.Step(1), "freed");
            field.SetValue(probe, own);
        }
    }
}
