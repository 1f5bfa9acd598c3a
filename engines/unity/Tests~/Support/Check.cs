using System;
using System.Collections.Generic;
using Sneakpath;

static class Check
{
    public static Vec3 V(float x, float y, float z) => new Vec3(x, y, z);

    public static void That(bool holds, string otherwise)
    {
        if (!holds) throw new Exception(otherwise);
    }

    public static void Equal<T>(T expected, T found) =>
        That(EqualityComparer<T>.Default.Equals(expected, found), $"expected {expected}, found {found}");

    public static void Near(double expected, double found, double within = 1e-4) =>
        That(Math.Abs(expected - found) <= within, $"expected {expected} within {within}, found {found}");

    public static void Near(Vec3 expected, Vec3 found, double within = 1e-4) => That(
        Math.Abs(expected.X - found.X) + Math.Abs(expected.Y - found.Y)
            + Math.Abs(expected.Z - found.Z) <= within,
        $"expected {expected} within {within}, found {found}");

    public static void Has(string text, params string[] parts)
    {
        foreach (string part in parts) That(text.Contains(part), $"expected `{part}` in:\n{text}");
    }

    public static T Throws<T>(Action action) where T : Exception
    {
        try
        {
            action();
        }
        catch (T error) when (error.GetType() == typeof(T))
        {
            return error;
        }
        throw new Exception($"expected {typeof(T).Name}, but nothing was thrown");
    }

    public static void Fails(Status status, Action action, params string[] parts)
    {
        var error = Throws<SneakpathException>(action);
        That(error.Status == status, $"expected {status}, found {error.Status}: {error.Message}");
        Has(error.Message, parts);
    }
}
