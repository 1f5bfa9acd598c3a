// The files that tune guards. Each is the built-in one with what its text adds and changes.

namespace Sneakpath
{
    /// <summary>Stances, and profiles of what each kind of guard can sense.</summary>
    public sealed unsafe class Profiles : Handle
    {
        /// <summary>Reads the text of a profile file, whose name is only for messages.</summary>
        public static Profiles FromToml(string text, string file = null) => new Profiles(text, file);

        Profiles(string text, string file)
        {
            byte[] bytes = Utf8.Bytes(text, nameof(text));
            SneakpathProfiles made;
            fixed (byte* first = bytes, name = Utf8.Optional(file, nameof(file)))
                Check(C.sneakpath_profiles_from_toml(first, (uint)bytes.Length, name, &made));
            Bits = made.bits;
        }

        internal SneakpathProfiles Raw => new SneakpathProfiles { bits = Bits };

        internal override Status Free(ulong bits) =>
            C.sneakpath_profiles_free(new SneakpathProfiles { bits = bits });
    }

    /// <summary>How guards behave, and what they say.</summary>
    public sealed unsafe class Playbook : Handle
    {
        /// <summary>Reads the text of a playbook file, whose name is only for messages.</summary>
        public static Playbook FromToml(string text, string file = null) => new Playbook(text, file);

        Playbook(string text, string file)
        {
            byte[] bytes = Utf8.Bytes(text, nameof(text));
            SneakpathPlaybook made;
            fixed (byte* first = bytes, name = Utf8.Optional(file, nameof(file)))
                Check(C.sneakpath_playbook_from_toml(first, (uint)bytes.Length, name, &made));
            Bits = made.bits;
        }

        internal SneakpathPlaybook Raw => new SneakpathPlaybook { bits = Bits };

        internal override Status Free(ulong bits) =>
            C.sneakpath_playbook_free(new SneakpathPlaybook { bits = bits });
    }
}
