using System;
using System.Text;

namespace Sneakpath
{
    /// <summary>Strings to and from the library. Nothing is cut short or replaced on the way.</summary>
    static unsafe class Utf8
    {
        static readonly UTF8Encoding Strict = new UTF8Encoding(false, true);

        /// <summary>The bytes and a final 0. They go in <paramref name="spare"/> if they fit.</summary>
        public static byte[] Bytes(string text, string name, byte[] spare = null)
        {
            int zero = Library.Given(text, name).IndexOf('\0');
            if (zero >= 0)
                throw SneakpathException.Of(
                    Status.Invalid, $"`{name}` has a NUL at character {zero}", "remove it");
            try
            {
                int length = Strict.GetByteCount(text);
                byte[] bytes = spare != null && spare.Length > length ? spare : new byte[length + 1];
                bytes[Strict.GetBytes(text, 0, text.Length, bytes, 0)] = 0;
                return bytes;
            }
            catch (EncoderFallbackException error)
            {
                string what = $"`{name}` has half of a surrogate pair at character {error.Index}";
                throw SneakpathException.Of(Status.BadUtf8, what, "mend or remove it");
            }
        }

        public static byte[] Optional(string text, string name) => text == null ? null : Bytes(text, name);

        public static string Read(byte* text)
        {
            int length = 0;
            while (text[length] != 0) length++;
            return Encoding.UTF8.GetString(text, length);
        }

        /// <summary>The text from one of the library's calls that fill a buffer.</summary>
        public static string Read(Handle owner, Fill fill, ulong argument = 0)
        {
            ReadOnlySpan<byte> bytes = new Buffer<byte>(fill, 256).Read(owner, argument);
            return Encoding.UTF8.GetString(bytes.Slice(0, bytes.Length - 1));
        }
    }
}
