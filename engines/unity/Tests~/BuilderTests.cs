using System;
using System.Diagnostics;
using System.Globalization;
using System.IO;
using System.Linq;
using Sneakpath;
using static Check;

static class BuilderTests
{
    /// <summary>20 m from west to east and 4 m wide, to be crossed along the middle.</summary>
    public static LevelBuilder Corridor() =>
        new LevelBuilder(new Box(V(10, 0, 2), V(20, 0, 4)), V(1, 0, 2), V(19, 0, 2)) { Horizon = 30 };

    static Verdict Judge(LevelBuilder scene)
    {
        using (Level level = scene.Build())
        using (Analysis analysis = level.Analyze())
            return analysis.Verdict;
    }

    static Verdict WithWall(Box box, Blocks blocks = Blocks.All)
    {
        LevelBuilder scene = Corridor();
        scene.AddWall("wall", box, blocks);
        return Judge(scene);
    }

    static void Refused(Action<LevelBuilder> add, params string[] parts)
    {
        LevelBuilder scene = Corridor();
        add(scene);
        Has(Throws<SneakpathException>(() => scene.Build()).Message, parts);
    }

    static void InFolder(Action<string> test)
    {
        string folder =
            Directory.CreateDirectory(Path.Combine(Path.GetTempPath(), $"Zoë {Guid.NewGuid()}")).FullName;
        try
        {
            test(folder);
        }
        finally
        {
            Directory.Delete(folder, true);
        }
    }

    public static void ABoxTurnsClockwise()
    {
        // Its long side lies along z, and turns to point 3 east for each 4 north.
        LevelBuilder scene = Corridor();
        scene.AddWall("beam", new Box(V(10, 3, 2), V(5, 1, 10), (float)(Math.Atan2(3, 4) * 180 / Math.PI)));
        Has(scene.ToToml(),
            "polygon = [[5, -0.5], [9, -3.5], [15, 4.5], [11, 7.5]]\nheight = 1\nbase = 2.5\n");
    }

    public static void AQuarterTurnOrAMirroredSizeGivesARectangle()
    {
        LevelBuilder scene = Corridor();
        scene.AddWall("wall", new Box(V(10.1f, 0.5f, 2), V(-4, -3, 0.2f), 270.00001f));
        Has(scene.ToToml(), "rect = [10, 0, 10.2, 4]\nheight = 2\n");
    }

    public static void AWallClosesTheCorridorOnlyIfItLiesAcrossIt()
    {
        Equal(Verdict.Sneakable, WithWall(new Box(V(10, 1, 2), V(8, 2, 0.5f))));
        Equal(Verdict.Impossible, WithWall(new Box(V(10, 1, 2), V(8, 2, 0.5f), 90)));
        Equal(Verdict.Impossible, WithWall(new Box(V(10, 1, 2), V(8, 2, 0.5f), 45)));
        Equal(Verdict.Sneakable, WithWall(new Box(V(10, 1, 2), V(8, 2, 0.5f), 90), Blocks.Sight));
    }

    public static void ThePlayerPassesUnderABeamAndOverAKerbOrTheGroundsOwnSlab()
    {
        Equal(Verdict.Sneakable, WithWall(new Box(V(10, 2.5f, 2), V(1, 1, 4))));
        Equal(Verdict.Impossible, WithWall(new Box(V(10, 2, 2), V(1, 1, 4))));
        Equal(Verdict.Sneakable, WithWall(new Box(V(10, -0.8f, 2), V(1, 2, 4))));
        Equal(Verdict.Sneakable, WithWall(new Box(V(10, -0.5f, 2), V(20, 1, 4))));
    }

    public static void ADoorOpensOnlyForItsUsers()
    {
        var door = new DoorDef { Box = new Box(V(10, 1, 2), V(4, 2, 0.2f), 90) };
        LevelBuilder scene = Corridor();
        scene.AddDoor("gate", door);
        Equal(Verdict.Sneakable, Judge(scene));
        door.OpenedBy = Users.Guards;
        Equal(Verdict.Impossible, Judge(scene));
        door.Open = true;
        Equal(Verdict.Sneakable, Judge(scene));
    }

    public static void AGuardBesideTheCorridorClosesItByLookingAtIt()
    {
        // It stands to the south, so a yaw of 0 looks across.
        var guard = new GuardDef { View = new View(60, 10), Yaw = 0, Route = { new Stop(V(10, 1, -1)) } };
        LevelBuilder scene = Corridor();
        scene.AddGuard("sentry", guard);
        Equal(Verdict.Impossible, Judge(scene));
        guard.Yaw = 180;
        Equal(Verdict.Sneakable, Judge(scene));
        guard.Yaw = 0;
        // The corridor takes 6 s to run, and it looks away for 8.
        guard.Route[0] = new Stop(V(10, 0, -1), 8, 0, 180);
        Equal(Verdict.Sneakable, Judge(scene));
    }

    public static void APointTakesTheFloorUnderItThoughTheFloorIsAddedLater()
    {
        var scene =
            new LevelBuilder(new Box(V(10, 0, 2), V(20, 0, 4)), V(1, 0, 2), V(19, 3, 2)) { Horizon = 30 };
        scene.AddObjective("key", V(17, 0, 2));
        scene.AddFloor("loft", new Box(V(16, 2.9f, 2), V(4, 0.2f, 8), 90));
        Has(scene.ToToml(), "at = [19, 2]\nfloor = \"loft\"", "at = [17, 2]\n\n", "elevation = 3\n");
        Equal(Verdict.Impossible, Judge(scene));
        scene.AddLink("ladder", LinkKind.Ladder, V(11, 0, 2), V(13, 3, 2), 2);
        Equal(Verdict.Sneakable, Judge(scene));
    }

    static LevelBuilder Furnished()
    {
        var scene = new LevelBuilder(new Box(V(10, 0, 2), V(20, 0, 4)), V(1, 0, 2), V(19, 0, 2))
        {
            Name = "Zoë's \"hall\"", Ambient = 0.25f, StepHeight = 0.2f, Horizon = 40.5f,
            PlayerSpeed = 2.5f, PlayerRadius = 0.35f, GoalRadius = 0.75f,
        };
        scene.AddWall(
            "a\\b\n[goal]", new Box(V(5, 0.55f, 0.5f), V(1, 1.1f, 1)), Blocks.Movement | Blocks.Sound);
        scene.AddDoor(
            "门 😀", new DoorDef { Box = new Box(V(15, 1, 2), V(0.2f, 2, 4)), Time = 1.5f, Noise = 0.5f });
        scene.AddLight("spot", new LightDef
        {
            At = V(3, 2.5f, 1), Range = 6.5f, Brightness = 0.8f, Angle = 40, Yaw = 180, Pitch = 350,
            On = false,
        });
        scene.AddGuard("ann", new GuardDef
        {
            Senses = "heavy", Patrol = Patrol.BackAndForth, Yaw = 270, Speed = 1.1f, TurnSpeed = 90,
            Radius = 0.4f, EyeHeight = 1.7f, Phase = 0.5f,
            Route = { new Stop(V(60, 0, -1.5f), 2.5f, 0, 135), new Stop(V(70, 0, 9)) },
        });
        scene.AddToml("zones", "\uFEFF# The far end\r\n[[zone]]\r\nname = \"end\"\r\nrect = [16, 0, 20, 4]");
        return scene;
    }

    public static void EveryFieldIsWrittenTheSameInAnyCulture()
    {
        string[] lines =
        {
            "version = 1", "name = \"Zoë's \\\"hall\\\"\"", "ambient = 0.25", "step_height = 0.2",
            "analysis.horizon = 40.5", "bounds = [0, 0, 20, 4]",
            "", "[player]", "start = [1, 2]", "speed = 2.5", "radius = 0.35",
            "", "[goal]", "at = [19, 2]", "radius = 0.75",
            "", "[[wall]] # \"a\\\\b\\u000A[goal]\"", "rect = [4.5, 0, 5.5, 1]", "height = 1.1",
            "blocks = [\"movement\", \"sound\"]",
            "", "[[door]]", "name = \"门 😀\"", "rect = [14.9, 0, 15.1, 4]", "time = 1.5", "noise = 0.5",
            "", "[[light]]", "name = \"spot\"", "at = [3, 1]", "height = 2.5", "range = 6.5",
            "brightness = 0.8", "angle = 40", "direction = 270", "pitch = 10", "on = false",
            "", "[[guard]]", "name = \"ann\"", "senses = \"heavy\"", "patrol = \"back-and-forth\"",
            "facing = 180", "speed = 1.1", "turn_speed = 90", "radius = 0.4", "eye_height = 1.7", "phase = 0.5",
            "route = [", "  { at = [60, -1.5], wait = 2.5, look = [90, 315] },", "  { at = [70, 9] },", "]",
            "", "# The far end", "[[zone]]", "name = \"end\"", "rect = [16, 0, 20, 4]", "",
        };
        CultureInfo before = CultureInfo.CurrentCulture;
        try
        {
            foreach (string culture in new[] { "de-DE", "tr-TR", "sv-SE" })
            {
                CultureInfo.CurrentCulture = new CultureInfo(culture);
                Equal("0,5", 0.5.ToString());
                Equal(string.Join("\n", lines), Furnished().ToToml());
                Equal(Verdict.Sneakable, Judge(Furnished()));
            }
        }
        finally
        {
            CultureInfo.CurrentCulture = before;
        }
    }

    public static void AFaultIsNamedAfterItsPart()
    {
        var crate = new Box(V(10, 1, 2), V(2, 2, 2));
        Refused(scene => scene.AddWall("Crate (3)", new Box(V(float.NaN, 1, 2), V(1, 1, 1))),
            "wall \"Crate (3)\": ", "NaN");
        Refused(scene => scene.AddWall("high", new Box(V(5, float.NaN, 2), V(1, 1, 1))), "wall \"high\": ",
            "NaN");
        Refused(scene => scene.AddWall("low", new Box(V(5, float.NegativeInfinity, 2), V(1, 1, 1))),
            "wall \"low\": ");
        Refused(scene => scene.AddWall("spun", new Box(V(5, 1, 2), V(1, 1, 1), float.PositiveInfinity)),
            "wall \"spun\": ");
        Refused(scene => scene.AddWall("Quad", new Box(V(5, 1, 2), V(1, 1, 0))), "wall \"Quad\": ", "1 mm");
        Refused(scene => scene.AddWall("far", new Box(V(1e6f, 1, 2), V(1, 1, 1))), "wall \"far\": ");
        Refused(scene => scene.AddWall("ab\uD800", crate), "a wall: \"ab\"", "surrogate");
        Refused(scene => scene.AddWall("on the start", new Box(V(1, 1, 2), V(1, 2, 1))), "the player: ");
        Refused(
            scene => scene.AddLight("dud", new LightDef { At = V(1, 2, 1), Range = -1 }), "light \"dud\": ");
        Refused(scene => scene.AddGuard("idle", new GuardDef()), "guard \"idle\": ");
        Refused(
            scene => scene.AddObjective("kite", V(5, 9, 2)), "objective \"kite\": (5, 9, 2) is 9 m above");
        Refused(
            scene => scene.AddObjective("ore", V(5, -4, 2)), "objective \"ore\": ", "4 m under the ground");
        Refused(scene => scene.AddToml("extra", "speed = 9"), "text \"extra\": `speed = 9` is in no table");
        Refused(
            scene => scene.AddToml("extra", "[[zone]]\nnaem = 1"), "text \"extra\": ", "did you mean `name`");
        Refused(scene =>
        {
            scene.AddWall("crate", crate);
            scene.AddGuard("bob", new GuardDef { Route = { new Stop(V(5, 0, 2)), new Stop(V(10, 0, 2)) } });
        }, "guard \"bob\", stop 2: ", "fix: ");
        Throws<ArgumentNullException>(() => Corridor().AddWall(null, crate));
        Throws<ArgumentNullException>(() => Corridor().AddDoor("door", null));
    }

    public static void SavingReplacesTheFileOnlyWithALevelThatLoads() => InFolder(folder =>
    {
        string path = Path.Combine(folder, "level.toml");
        Corridor().Save(path);
        LevelBuilder scene = Furnished();
        scene.Save(path);
        Equal(scene.ToToml(), File.ReadAllText(path));

        scene.PlayerSpeed = -1;
        Throws<SneakpathException>(() => scene.Save(path));
        Equal(Furnished().ToToml(), File.ReadAllText(path));

        string taken = Directory.CreateDirectory(Path.Combine(folder, "taken")).FullName;
        Has(Throws<IOException>(() => Corridor().Save(taken)).Message, taken);
        Throws<IOException>(() => Corridor().Save(Path.Combine(folder, "missing", "level.toml")));
        Equal(path, Directory.GetFiles(folder).Single());
    });

    public static void TheProgramOpensASavedLevel() => InFolder(folder =>
    {
        Furnished().Save(Path.Combine(folder, "level.toml"));
        var start =
            new ProcessStartInfo(Environment.GetEnvironmentVariable("SNEAKPATH"), "analyze level.toml")
        {
            WorkingDirectory = folder, UseShellExecute = false, RedirectStandardOutput = true,
        };
        using (Process program = Process.Start(start))
        {
            Has(program.StandardOutput.ReadToEnd(), "'s \"hall\"", "Sneakable");
            program.WaitForExit();
            Equal(0, program.ExitCode);
        }
    });
}
