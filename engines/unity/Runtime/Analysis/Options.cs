using System;
using System.Collections.Generic;
using System.Threading;

namespace Sneakpath
{
    /// <summary>What to work out. As it is made, it is <c>sneakpath analyze</c> with no flags.</summary>
    public sealed class AnalysisOptions
    {
        /// <summary>Whether to stop at the verdict, the fastest route and the lower bound.</summary>
        public bool VerdictOnly;
        /// <summary>The seconds in which to arrive. With 0 it is the level's own.</summary>
        public float Horizon;
        /// <summary>
        /// A fixed cell size in metres. With 0 the analyser chooses, and refines while undecided.
        /// </summary>
        public float Cell;
        /// <summary>The name of one of the level's starts. With null, each is tried.</summary>
        public string Start;
        /// <summary>The seconds that the patrols have already run, in place of the level's own.</summary>
        public float? StartTime;
        /// <summary>The names of zones that the player may not enter.</summary>
        public readonly List<string> Avoid = new List<string>();
        /// <summary>In place of the level's own.</summary>
        public Difficulty? Difficulty;
        /// <summary>Whether to allow no glimpse at all.</summary>
        public bool Strict;
        /// <summary>How many routes to draw. Usually 200.</summary>
        public int? Routes;
        /// <summary>Decides which routes are drawn.</summary>
        public ulong? Seed;
        /// <summary>How they are drawn.</summary>
        public Sampler Sampler;
        /// <summary>
        /// Whether to go on to the designer's answers, which are in the JSON and take far longer.
        /// </summary>
        public bool Answers;

        internal unsafe SneakpathAnalysisOptions Raw(Pins pins)
        {
            SneakpathAnalysisOptions raw;
            Library.Check(C.sneakpath_analysis_options_default(&raw));
            IntPtr[] zones =
                Array.ConvertAll(Avoid.ToArray(), zone => (IntPtr)pins.Add(Utf8.Bytes(zone, "Avoid")));
            raw.avoid = (byte**)pins.Add(zones);
            raw.avoid_count = (uint)zones.Length;
            raw.verdict_only = Library.Flag(VerdictOnly);
            raw.horizon = Horizon;
            raw.cell = Cell;
            raw.start = (byte*)pins.Add(Utf8.Optional(Start, nameof(Start)));
            Library.Flagged(StartTime, out raw.has_start_time, out raw.start_time);
            raw.difficulty = Library.Index((int?)Difficulty, nameof(Difficulty));
            raw.strict = Library.Flag(Strict);
            raw.routes = Library.Count(Routes ?? (int)raw.routes, nameof(Routes));
            raw.seed = Seed ?? raw.seed;
            raw.sampler = (uint)Sampler;
            raw.answers = Library.Flag(Answers);
            return raw;
        }
    }

    /// <summary>How long work is run, watched and stopped.</summary>
    public sealed unsafe class Work
    {
        /// <summary>
        /// How many threads to use, or 0 for one to each core. The result does not depend on it.
        /// </summary>
        public int Threads;
        /// <summary>
        /// Called on the caller's thread with a stage's name, and how much of it is done from 0 to 1.
        /// </summary>
        public Action<string, float> Progress;
        /// <summary>Stops the work, which then throws <see cref="OperationCanceledException"/>.</summary>
        public CancellationToken Cancellation;

        internal delegate Status Job(SneakpathWork* work);

        internal bool CarriesOn(byte* stage, double done)
        {
            Progress?.Invoke(Utf8.Read(stage), (float)done);
            return !Cancellation.IsCancellationRequested;
        }

        internal void Run(Job job)
        {
            var raw = new SneakpathWork { threads = Library.Count(Threads, nameof(Threads)) };
            Callbacks call = Callbacks.Begin(this);
            Status status;
            try
            {
                raw.user = call.User;
                raw.progress = Callbacks.Progress;
                status = job(&raw);
            }
            finally
            {
                call.End();
            }
            if (status == Status.Cancelled) throw new OperationCanceledException(Cancellation);
            Library.Check(status);
        }
    }
}
