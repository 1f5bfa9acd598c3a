using System;
using System.Linq;
using System.Reflection;

/// <summary>
/// Runs each public static method of each class whose name ends in Tests, or those whose names hold the
/// argument.
/// </summary>
static class Runner
{
    static int Main(string[] arguments)
    {
        var tests = typeof(Runner).Assembly.GetTypes()
            .Where(type => type.Name.EndsWith("Tests", StringComparison.Ordinal))
            .SelectMany(type => type.GetMethods(BindingFlags.Public | BindingFlags.Static))
            .Select(method => new { name = $"{method.DeclaringType.Name}.{method.Name}", method })
            .Where(test => arguments.All(test.name.Contains))
            .ToArray();
        int failed = 0;
        foreach (var test in tests)
        {
            try
            {
                test.method.Invoke(null, null);
                Console.WriteLine($"ok    {test.name}");
            }
            catch (TargetInvocationException error)
            {
                Console.WriteLine($"FAIL  {test.name}\n{error.InnerException}");
                failed++;
            }
        }
        Console.WriteLine($"{tests.Length - failed} passed, {failed} failed");
        return failed == 0 && tests.Length > 0 ? 0 : 1;
    }
}
