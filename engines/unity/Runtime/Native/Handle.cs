using System;

namespace Sneakpath
{
    /// <summary>
    /// Owns something in the native library, and frees it when disposed of or collected. They may go in any
    /// order.
    /// </summary>
    // Not a SafeHandle: the library's handles are 64-bit numbers on any processor, and it checks them itself.
    public abstract class Handle : IDisposable
    {
        ulong bits;

        internal Handle() => Library.Require();

        /// <summary>Frees what was not disposed of.</summary>
        ~Handle()
        {
            if (bits != 0) Free(bits);
        }

        /// <summary>
        /// Frees it now. That is refused while a call is using it, as from one of its own callbacks.
        /// </summary>
        public void Dispose()
        {
            ulong held = bits;
            if (held == 0) return;
            Status status = Free(held);
            // A stale handle means that another thread got there first.
            if (status != Status.StaleHandle) Library.Check(status);
            bits = 0;
            GC.SuppressFinalize(this);
        }

        internal ulong Bits
        {
            get => bits != 0 ? bits : throw new ObjectDisposedException(GetType().Name);
            set => bits = value;
        }

        internal abstract Status Free(ulong bits);

        /// <summary>
        /// Ends a call, and keeps the handles that it used from being collected until then.
        /// </summary>
        internal void Check(Status status, object used = null, object alsoUsed = null)
        {
            GC.KeepAlive(this);
            GC.KeepAlive(used);
            GC.KeepAlive(alsoUsed);
            if (status != Status.Ok) throw Library.Fault(status);
        }
    }
}
