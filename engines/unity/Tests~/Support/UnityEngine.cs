// A stand-in for the little of Unity that the package and the manual touch.

namespace UnityEngine
{
    public struct Vector3
    {
        public float x, y, z;

        public Vector3(float x, float y, float z)
        {
            this.x = x;
            this.y = y;
            this.z = z;
        }
    }
}

// Names that the package must keep clear of, or a script that imports both would have to spell them out.
namespace UnityEngine
{
    public class Behaviour { }
    public class Bounds { }
    public class Event { }
    public class Grid { }
    public class Light { }
    public class Pose { }
    public class Ray { }
}
