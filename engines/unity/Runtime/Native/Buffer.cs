using System;
using System.Runtime.InteropServices;

namespace Sneakpath
{
    /// <summary>One of the library's calls that give a list.</summary>
    unsafe delegate Status Fill(ulong owner, ulong argument, void* items, uint capacity, uint* count);

    /// <summary>
    /// An array that the library fills again and again, and that grows when it must. The public structs that
    /// go in it each wrap one of the library's, so nothing is copied or converted until it is read.
    /// </summary>
    sealed unsafe class Buffer<T> where T : struct
    {
        readonly Fill fill;
        T[] items;

        public Buffer(Fill fill, int capacity = 16)
        {
            this.fill = fill;
            items = new T[capacity];
        }

        public ReadOnlySpan<T> Read(Handle owner, ulong argument = 0)
        {
            while (true)
            {
                T[] held = items;
                uint count;
                Status status;
                fixed (byte* first = &MemoryMarshal.GetReference(MemoryMarshal.AsBytes(new Span<T>(held))))
                    status = fill(owner.Bits, argument, first, (uint)held.Length, &count);
                if (status != Status.ShortBuffer)
                {
                    owner.Check(status);
                    return new ReadOnlySpan<T>(held, 0, (int)count);
                }
                items = new T[Math.Max(count, 2L * held.Length)];
            }
        }
    }
}
