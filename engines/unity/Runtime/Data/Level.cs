namespace Sneakpath
{
    /// <summary>A checked level: its walls, doors, lights and patrols. It never changes.</summary>
    public sealed unsafe class Level : Handle
    {
        Level()
        {
        }

        internal SneakpathLevel Raw => new SneakpathLevel { bits = Bits };

        /// <summary>
        /// Reads the text of a level file, whose <paramref name="file"/> name is only for messages. If it
        /// names a file of profiles, <paramref name="profiles"/> stands for that.
        /// </summary>
        public static Level FromToml(string text, string file = null, Profiles profiles = null)
        {
            var level = new Level();
            byte[] bytes = Utf8.Bytes(text, nameof(text));
            SneakpathLevel made;
            fixed (byte* first = bytes, name = Utf8.Optional(file, nameof(file)))
            {
                SneakpathProfiles given = profiles?.Raw ?? default;
                level.Check(
                    C.sneakpath_level_from_toml(first, (uint)bytes.Length, name, given, &made), profiles);
            }
            level.Bits = made.bits;
            return level;
        }

        /// <summary>Reads a level file, and the file of profiles that it names.</summary>
        public static Level Load(string path)
        {
            var level = new Level();
            SneakpathLevel made;
            fixed (byte* name = Utf8.Bytes(path, nameof(path)))
                level.Check(C.sneakpath_level_load(name, &made));
            level.Bits = made.bits;
            return level;
        }

        /// <summary>The index of the door of this name.</summary>
        public int Door(string name)
        {
            uint index;
            fixed (byte* text = Utf8.Bytes(name, nameof(name)))
                Check(C.sneakpath_level_door(Raw, text, &index));
            return (int)index;
        }

        /// <summary>The index of the light of this name.</summary>
        public int Light(string name)
        {
            uint index;
            fixed (byte* text = Utf8.Bytes(name, nameof(name)))
                Check(C.sneakpath_level_light(Raw, text, &index));
            return (int)index;
        }

        /// <summary>
        /// Works out whether it can be crossed unseen, how, and where players will go. That may take many
        /// seconds, and any thread may ask.
        /// </summary>
        public Analysis Analyze(AnalysisOptions options = null, Work work = null) =>
            new Analysis(this, options ?? new AnalysisOptions(), work ?? new Work());

        internal override Status Free(ulong bits) =>
            C.sneakpath_level_free(new SneakpathLevel { bits = bits });
    }
}
