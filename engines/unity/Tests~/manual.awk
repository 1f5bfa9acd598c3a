# Turns the C# of a manual page into one program. A block that begins with a comment is a type, and the others are
# run in order.
/^```csharp/ { inside = 1; first = 1; next }
/^```/ { if (inside && !type) main = main "}\n"; inside = 0 }
inside && first { type = /^\/\/\//; first = 0; if (!type) main = main "{\n" }
inside { if (type) types = types $0 "\n"; else main = main $0 "\n" }
END {
    print "using System;\nusing UnityEngine;\nusing Sneakpath;\n" types
    print "static class Manual { static void Main() {\n" main "} }"
}
