using System;
using System.Collections.Generic;
using System.Runtime.InteropServices;

namespace Sneakpath
{
    /// <summary>Holds any number of arrays still for one call.</summary>
    sealed unsafe class Pins : IDisposable
    {
        readonly List<GCHandle> pins = new List<GCHandle>();

        public void* Add(Array array)
        {
            if (array == null) return null;
            GCHandle pin = GCHandle.Alloc(array, GCHandleType.Pinned);
            pins.Add(pin);
            return (void*)pin.AddrOfPinnedObject();
        }

        public void Dispose() => pins.ForEach(pin => pin.Free());
    }
}
