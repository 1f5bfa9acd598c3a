using System;
using System.Linq;
using System.Reflection;
using System.Runtime.InteropServices;
using Sneakpath;

/// <summary>Prints C that compiles only if the bindings' structs are laid out as the header's are.</summary>
static class Layouts
{
    static int Main()
    {
        Console.WriteLine("#include <stddef.h>\n#include <sneakpath.h>");
        int count = 0;
        Type[] types = typeof(World).Assembly.GetTypes();
        foreach (Type type in types.Where(type => type.IsValueType && !type.IsNested))
        {
            FieldInfo[] fields =
                type.GetFields(BindingFlags.Instance | BindingFlags.Public | BindingFlags.NonPublic);
            if (type.Name.StartsWith("Sneakpath", StringComparison.Ordinal))
            {
                Require($"sizeof({type.Name})", Marshal.SizeOf(type));
                foreach (FieldInfo field in fields)
                    Require($"offsetof({type.Name}, {field.Name})", (int)Marshal.OffsetOf(type, field.Name));
                count++;
            }
            // A public struct that the library reads or fills in place of one of its own.
            else if (fields.Any(field => field.Name == "raw"))
                Require($"sizeof({fields.Single(field => field.Name == "raw").FieldType.Name})",
                    Marshal.SizeOf(type));
        }
        Require("sizeof(SneakpathObserverId)", Marshal.SizeOf(typeof(ObserverId)));
        Require("sizeof(SneakpathTargetId)", Marshal.SizeOf(typeof(TargetId)));
        return count > 0 ? 0 : 1;
    }

    static void Require(string inC, int inCSharp) =>
        Console.WriteLine($"_Static_assert({inC} == {inCSharp}, \"C# has {inCSharp} for {inC}\");");
}
