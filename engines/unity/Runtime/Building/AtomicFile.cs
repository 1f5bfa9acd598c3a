using System;
using System.IO;

namespace Sneakpath
{
    static class AtomicFile
    {
        /// <summary>Leaves either the old file or all of the new one, whatever fails.</summary>
        public static void Write(string path, byte[] bytes)
        {
            path = Path.GetFullPath(path);
            // Unity imports nothing whose name begins with a dot.
            string draft = Path.Combine(Path.GetDirectoryName(path) ?? path, $".{Guid.NewGuid():N}.tmp");
            try
            {
                using (var file = new FileStream(draft, FileMode.CreateNew))
                {
                    file.Write(bytes, 0, bytes.Length);
                    file.Flush(true);
                }
                if (File.Exists(path)) File.Replace(draft, path, null);
                else File.Move(draft, path);
            }
            catch (Exception error) when (error is IOException || error is UnauthorizedAccessException)
            {
                if (File.Exists(draft)) File.Delete(draft);
                throw new IOException($"cannot save {path}: {error.Message}", error);
            }
        }
    }
}
