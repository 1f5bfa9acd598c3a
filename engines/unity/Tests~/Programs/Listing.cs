// Prints the package's public types and members, for .ci/csharp to hold to the committed listing.

using System;
using System.Linq;
using System.Reflection;

static class Listing
{
    const BindingFlags Own =
        BindingFlags.Public | BindingFlags.Instance | BindingFlags.Static | BindingFlags.DeclaredOnly;

    static string Short(object item) => item.ToString().Replace("System.", "").Replace("Sneakpath.", "");

    // Callers may name an argument, or leave it to its default.
    static string Parameter(ParameterInfo parameter) =>
        $"{Short(parameter.ParameterType)} {parameter.Name}"
        + (parameter.IsOptional ? FormattableString.Invariant($" = {parameter.DefaultValue ?? "null"}") : "");

    static string Member(MemberInfo member)
    {
        if (member is FieldInfo field)
            return (field.IsInitOnly ? "readonly " : "") + $"{field.Name}: {Short(field.FieldType)}"
                + (field.IsLiteral ? $" = {field.GetRawConstantValue()}" : "");
        // A property is listed as its methods.
        if (!(member is MethodBase method)) return null;
        string parameters = string.Join(", ", method.GetParameters().Select(Parameter));
        string result = Short((method as MethodInfo)?.ReturnType ?? method.DeclaringType);
        return $"{method.Name}({parameters}): {result}" + (method.IsStatic ? ", static" : "");
    }

    static void Main()
    {
        foreach (Type type in typeof(Sneakpath.World).Assembly.GetExportedTypes())
        {
            string[] members = type.GetMembers(Own).Where(member => member.Name != "value__")
                .Select(Member).Where(line => line != null).ToArray();
            // Games implement an interface, so one more member would break them.
            string kind = type.IsInterface ? $"interface of {members.Length}" : Short(type.BaseType);
            Console.WriteLine($"{Short(type)} is {kind}");
            foreach (string member in members) Console.WriteLine($"{Short(type)} {member}");
        }
    }
}
