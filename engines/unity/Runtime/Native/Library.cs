using System;

namespace Sneakpath
{
    /// <summary>The C interface's conventions: its version, statuses, flags and absent indices.</summary>
    static unsafe class Library
    {
        static bool fits;

        /// <summary>Refuses a native library whose structs may differ from the bindings'.</summary>
        public static void Require()
        {
            if (fits) return;
            SneakpathVersion version;
            Check(C.sneakpath_version(&version));
            if (version.abi != C.SNEAKPATH_ABI_VERSION)
            {
                throw SneakpathException.Of(
                    Status.Unsupported,
                    $"the native library has interface {version.abi}, and not {C.SNEAKPATH_ABI_VERSION}",
                    "build sneakpath-ffi from the same release as the package");
            }
            fits = true;
        }

        public static void Check(Status status)
        {
            if (status != Status.Ok) throw Fault(status);
        }

        public static Exception Fault(Status status)
        {
            SneakpathError error;
            C.sneakpath_last_error(&error);
            return new SneakpathException(status, Utf8.Read(error.text), (int)error.line);
        }

        public static uint Flag(bool value) => value ? 1u : 0u;

        public static float? Flagged(uint has, double value) => has != 0 ? (float)value : (float?)null;

        public static void Flagged(float? given, out uint has, out double value)
        {
            has = Flag(given.HasValue);
            value = given.GetValueOrDefault();
        }

        public static int? Index(uint index) => index == C.SNEAKPATH_NONE ? (int?)null : (int)index;

        public static uint Index(int? index, string name) =>
            index.HasValue ? Count(index.Value, name) : C.SNEAKPATH_NONE;

        /// <summary>
        /// A negative number would wrap round to a huge one, or to one with a meaning of its own.
        /// </summary>
        public static uint Count(int count, string name) => count >= 0
            ? (uint)count
            : throw SneakpathException.Of(Status.Invalid, $"`{name}` cannot be {count}", "use 0 or more");

        public static T Given<T>(T value, string name) where T : class =>
            value ?? throw new ArgumentNullException(name);
    }
}
