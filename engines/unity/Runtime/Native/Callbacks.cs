using System;
using System.Runtime.ExceptionServices;
using System.Runtime.InteropServices;

namespace Sneakpath
{
    /// <summary>
    /// Ahead-of-time compilers know this by its name alone, and make the method callable from C.
    /// </summary>
    [AttributeUsage(AttributeTargets.Method)]
    sealed class MonoPInvokeCallbackAttribute : Attribute
    {
        public MonoPInvokeCallbackAttribute(Type type)
        {
        }
    }

    /// <summary>
    /// The game's code for the length of one call. The library calls static methods, which find this through
    /// their <c>user</c> pointer. No exception may cross the library, so the first is kept until the call is
    /// over, and the game is asked nothing more.
    /// </summary>
    sealed unsafe class Callbacks
    {
        [UnmanagedFunctionPointer(CallingConvention.Cdecl)]
        delegate uint HostClearCall(void* user, SightRay* ray);
        [UnmanagedFunctionPointer(CallingConvention.Cdecl)]
        delegate double HostLightCall(void* user, SneakpathTargetId target, SneakpathVec3* feet);
        [UnmanagedFunctionPointer(CallingConvention.Cdecl)]
        delegate uint WatchClearCall(void* user, SneakpathVec3* from, SneakpathVec3* to);
        [UnmanagedFunctionPointer(CallingConvention.Cdecl)]
        delegate double WatchLightCall(void* user, SneakpathVec3* at);
        [UnmanagedFunctionPointer(CallingConvention.Cdecl)]
        delegate uint ProgressCall(void* user, byte* stage, double done);

        // The pointers below last only as long as these do.
        static readonly HostClearCall hostClear = OnHostClear;
        static readonly HostLightCall hostLight = OnHostLight;
        static readonly WatchClearCall watchClear = OnWatchClear;
        static readonly WatchLightCall watchLight = OnWatchLight;
        static readonly ProgressCall progress = OnProgress;

        public static readonly void* HostClear = (void*)Marshal.GetFunctionPointerForDelegate(hostClear);
        public static readonly void* HostLight = (void*)Marshal.GetFunctionPointerForDelegate(hostLight);
        public static readonly void* WatchClear = (void*)Marshal.GetFunctionPointerForDelegate(watchClear);
        public static readonly void* WatchLight = (void*)Marshal.GetFunctionPointerForDelegate(watchLight);
        public static readonly void* Progress = (void*)Marshal.GetFunctionPointerForDelegate(progress);

        // A list, since a callback may begin a call on another world.
        [ThreadStatic] static Callbacks spare;
        Callbacks next;

        GCHandle self;
        object game;
        Exception thrown;

        public void* User => (void*)GCHandle.ToIntPtr(self);

        /// <summary>Call <see cref="End"/> next, with nothing that can throw in between.</summary>
        public static Callbacks Begin(object game)
        {
            Callbacks call = spare ?? new Callbacks();
            spare = call.next;
            call.game = game;
            call.self = GCHandle.Alloc(call);
            return call;
        }

        /// <summary>Throws what the game threw, with its own stack.</summary>
        public void End()
        {
            Exception error = thrown;
            self.Free();
            game = thrown = null;
            next = spare;
            spare = this;
            if (error != null) ExceptionDispatchInfo.Capture(error).Throw();
        }

        static Callbacks Of(void* user) => (Callbacks)GCHandle.FromIntPtr((IntPtr)user).Target;

        uint Keep(Exception error)
        {
            thrown = error;
            return 0;
        }

        static double Lit(float light) => float.IsNaN(light)
            ? throw SneakpathException.Of(Status.Invalid, "the game's light is NaN", "answer from 0 to 1")
            : Math.Min(Math.Max(light, 0), 1);

        [MonoPInvokeCallback(typeof(HostClearCall))]
        static uint OnHostClear(void* user, SightRay* ray)
        {
            Callbacks call = Of(user);
            try { return Library.Flag(call.thrown == null && ((IHost)call.game).IsClear(*ray)); }
            catch (Exception error) { return call.Keep(error); }
        }

        [MonoPInvokeCallback(typeof(HostLightCall))]
        static double OnHostLight(void* user, SneakpathTargetId target, SneakpathVec3* feet)
        {
            Callbacks call = Of(user);
            if (call.thrown != null) return 0;
            try
            {
                float? light = ((IHost)call.game).Light(new TargetId(target.bits), Axes.Unity(*feet));
                return light.HasValue ? Lit(light.Value) : -1;
            }
            catch (Exception error) { return call.Keep(error); }
        }

        [MonoPInvokeCallback(typeof(WatchClearCall))]
        static uint OnWatchClear(void* user, SneakpathVec3* from, SneakpathVec3* to)
        {
            Callbacks call = Of(user);
            if (call.thrown != null) return 0;
            try { return Library.Flag(((Watch)call.game).Rays(Axes.Unity(*from), Axes.Unity(*to))); }
            catch (Exception error) { return call.Keep(error); }
        }

        [MonoPInvokeCallback(typeof(WatchLightCall))]
        static double OnWatchLight(void* user, SneakpathVec3* at)
        {
            Callbacks call = Of(user);
            try { return call.thrown == null ? Lit(((Watch)call.game).Light(Axes.Unity(*at))) : 0; }
            catch (Exception error) { return call.Keep(error); }
        }

        [MonoPInvokeCallback(typeof(ProgressCall))]
        static uint OnProgress(void* user, byte* stage, double done)
        {
            Callbacks call = Of(user);
            try { return Library.Flag(call.thrown == null && ((Work)call.game).CarriesOn(stage, done)); }
            catch (Exception error) { return call.Keep(error); }
        }
    }
}
