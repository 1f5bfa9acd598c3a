using System;
using System.Linq;
using Sneakpath;
using static Check;

static class AxesTests
{
    /// <summary>Whether an eye 2 m up, with a cone 20 degrees across, has a small thing in view.</summary>
    static bool Sees(Posture posture, Vec3 at)
    {
        const string Narrow = "version = 1\n[[profile]]\nname = 'eye'\neye_height = 2\nhead_from = 'idle'\n"
            + "shape = [{ name = 'narrow', cone = [20, 20], range = 30, detect = 1 }]";
        using (Profiles profiles = Profiles.FromToml(Narrow))
        using (World world = World.WithoutLevel(profiles))
        {
            ObserverId eye = world.AddObserver("eye", posture);
            TargetId thing = world.AddTarget(new Target(at, TargetKind.Object));
            world.Step(0.5);
            return world.Explain(eye, thing).Reason == Reason.Seen;
        }
    }

    static string Compass(float yaw, float headYaw = 0)
    {
        Vec3[] around = { V(0, 2, 5), V(5, 2, 0), V(0, 2, -5), V(-5, 2, 0) };
        return string.Concat("NESW".Where((_, i) => Sees(new Posture(V(0, 0, 0), yaw, headYaw), around[i])));
    }

    public static void YawRunsClockwiseFromZ()
    {
        Equal(
            "N E S W W E", string.Join(" ", new[] { 0, 90, 180, 270, -90, 810 }.Select(yaw => Compass(yaw))));
        // The tangent of 36.87 degrees is 3 / 4.
        That(Sees(new Posture(V(1, 0, 1), 36.87f), V(4, 2, 5)), "3 east and 4 north is ahead");
        That(!Sees(new Posture(V(1, 0, 1), 36.87f), V(5, 2, 4)), "4 east and 3 north is 16 degrees off");
    }

    public static void TheHeadTurnsToTheRight() =>
        Equal("E W W S", $"{Compass(0, 90)} {Compass(0, -90)} {Compass(0, 270)} {Compass(90, 90)}");

    public static void PitchTiltsDown()
    {
        // The eye is 10 m up, and the two things are 45 degrees below and above it.
        Vec3 feet = V(0, 8, 0), below = V(0, 5, 5), above = V(0, 15, 5);
        That(Sees(new Posture(feet, 0, 0, 45), below) && !Sees(new Posture(feet, 0, 0, 45), above),
            "45 is down");
        That(Sees(new Posture(feet, 0, 0, -45), above) && !Sees(new Posture(feet, 0, 0, -45), below),
            "-45 is up");
        That(Sees(new Posture(feet, 0, 0, 315), above), "and so is 315");
    }

    public static void APostureComesBackAsItWent()
    {
        using (World world = Scene.InHall())
        {
            // The level's file has her at [16, 8], heading 90.
            Posture zoe = world.Observer(world.Guard("Zoë")).Posture;
            Equal((V(16, 0, 8), 0f), (zoe.At, zoe.Yaw));

            ObserverId id = world.AddObserver("guard", new Posture(V(1, 2, 3), -30, 20, 350));
            Posture back = world.Observer(id).Posture;
            Equal((V(1, 2, 3), 330f, 20f, -10f), (back.At, back.Yaw, back.HeadYaw, back.HeadPitch));
        }
    }

    public static void ASpotLampShinesWhereUnityPointsIt()
    {
        LevelBuilder scene = BuilderTests.Corridor();
        scene.Ambient = 0;
        scene.AddLight(
            "spot", new LightDef { At = V(10, 3, 2), Range = 10, Angle = 30, Yaw = 270, Pitch = 37 });
        using (Level level = scene.Build())
        using (var world = new World(level))
        {
            // 4 m west and 3 m down is 5 m away, which is half of the range.
            Near(0.5, new Watch(world).LightAt(V(6, 0, 2)), 0.03);
            Equal(0f, new Watch(world).LightAt(V(14, 0, 2)));
        }
    }

    public static void UnitysVectorsConvertBothWays()
    {
        Vec3 ours = new UnityEngine.Vector3(1, 2, 3);
        UnityEngine.Vector3 theirs = V(4, 5, 6);
        Equal((V(1, 2, 3), 4f, 5f, 6f), (ours, theirs.x, theirs.y, theirs.z));
    }

    public static void NoTypeSharesItsNameWithOneThatScriptsImport()
    {
        string[] imported = { "UnityEngine", "System", "System.IO", "System.Threading.Tasks" };
        var taken = new[] { typeof(UnityEngine.Vector3), typeof(object), typeof(Uri), typeof(Enumerable) }
            .SelectMany(type => type.Assembly.GetExportedTypes())
            .Where(type => imported.Contains(type.Namespace))
            .Select(type => type.Name);
        Equal("", string.Join(
            " ", typeof(World).Assembly.GetExportedTypes().Select(type => type.Name).Intersect(taken)));
    }
}
