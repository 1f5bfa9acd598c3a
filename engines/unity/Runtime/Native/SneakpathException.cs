using System;

namespace Sneakpath
{
    /// <summary>A call was refused. The message says what is wrong, where, and how to put it right.</summary>
    public sealed class SneakpathException : Exception
    {
        internal SneakpathException(Status status, string message, int line = 0) : base(message)
        {
            Status = status;
            Line = line;
        }

        /// <summary>What kind of fault it is.</summary>
        public Status Status { get; }

        /// <summary>The line of a file's text that is at fault, from 1. Otherwise 0.</summary>
        public int Line { get; }

        internal static SneakpathException Of(Status status, string what, string fix) =>
            new SneakpathException(status, $"{what}\n   fix: {fix}");
    }
}
