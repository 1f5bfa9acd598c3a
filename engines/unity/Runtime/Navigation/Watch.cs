using System;
using System.Runtime.InteropServices;

namespace Sneakpath
{
    /// <summary>
    /// The light and the observers that someone wants to keep away from, as a world has them at each call. It
    /// may be kept and used again.
    /// </summary>
    public sealed unsafe class Watch
    {
        readonly World world;
        string stance = "walk";
        byte[] stanceName;

        /// <summary>The observers who are known, or null for all.</summary>
        public ObserverId[] By;
        /// <summary>
        /// Whether each may turn on the spot, so that only cover, distance and darkness hide.
        /// </summary>
        public bool Turning;
        /// <summary>Whether the line from an eye to a point is clear. Null leaves it to the level.</summary>
        public Func<Vec3, Vec3, bool> Rays;
        /// <summary>The light at a place, from 0 to 1. Null leaves it to the level.</summary>
        public Func<Vec3, float> Light;

        /// <summary>Every observer of a world, watching for a body that walks.</summary>
        public Watch(World world) => this.world = Library.Given(world, nameof(world));

        /// <summary>The name of the body's stance.</summary>
        public string Stance
        {
            get => stance;
            set
            {
                stanceName = Utf8.Bytes(value, nameof(Stance));
                stance = value;
            }
        }

        /// <summary>Whether a known observer would see a body with its feet at a place.</summary>
        public bool Sees(Vec3 at) => Ask(at, out _);

        /// <summary>The light at a place, from 0 to 1, flashlights included.</summary>
        public float LightAt(Vec3 at)
        {
            Ask(at, out float light);
            return light;
        }

        bool Ask(Vec3 at, out float light)
        {
            uint sees;
            double lit;
            Status status;
            using (var loan = new Loan(this))
            {
                SneakpathWatch raw = loan.Raw;
                status = C.sneakpath_watch_sees(&raw, Axes.Raw(at), &sees, &lit);
            }
            world.Check(status);
            light = (float)lit;
            return sees != 0;
        }

        /// <summary>
        /// A watch, or none, as the library reads it during one call. Its end throws what the game threw.
        /// </summary>
        internal struct Loan : IDisposable
        {
            public readonly SneakpathWatch Raw;
            readonly Callbacks call;
            GCHandle observers, stance;

            public Loan(Watch watch) : this()
            {
                if (watch == null) return;
                Raw.world = watch.world.Raw;
                ObserverId[] known = watch.By;
                Raw.observers = (SneakpathObserverId*)Pin(known, ref observers);
                Raw.observer_count = (uint)(known?.Length ?? 0);
                Raw.stance = (byte*)Pin(watch.stanceName, ref stance);
                Raw.turning = Library.Flag(watch.Turning);
                Raw.is_clear = watch.Rays == null ? null : Callbacks.WatchClear;
                Raw.light = watch.Light == null ? null : Callbacks.WatchLight;
                call = Callbacks.Begin(watch);
                Raw.user = call.User;
            }

            public void Dispose()
            {
                if (observers.IsAllocated) observers.Free();
                if (stance.IsAllocated) stance.Free();
                call?.End();
            }

            static void* Pin(Array array, ref GCHandle pin)
            {
                if (array == null) return null;
                pin = GCHandle.Alloc(array, GCHandleType.Pinned);
                return (void*)pin.AddrOfPinnedObject();
            }
        }
    }
}
