using System;
using System.Collections.Generic;
using System.Globalization;
using System.Linq;
using System.Text;

namespace Sneakpath
{
    /// <summary>
    /// A level file being written. It remembers which part of the scene each line came from.
    /// </summary>
    sealed class LevelText
    {
        readonly StringBuilder text = new StringBuilder();
        readonly List<string> owners = new List<string>();

        /// <summary>The part being written, such as <c>guard "ann", stop 2</c>.</summary>
        public string Owner = "the level";

        public override string ToString() => text.ToString();

        /// <summary>The part that wrote a line, counted from 1.</summary>
        public string OwnerOf(int line) => line >= 1 && line <= owners.Count ? owners[line - 1] : "the level";

        public SneakpathException Fault(string what, string fix) =>
            SneakpathException.Of(Status.Invalid, $"{Owner}: {what}", fix);

        public void Line(string line)
        {
            text.Append(line).Append('\n');
            owners.Add(Owner);
        }

        /// <summary>Begins one of an array of tables, such as a door.</summary>
        public void Table(string kind, string name)
        {
            Begin(kind, name);
            Line($"[[{kind}]]");
            Key("name", Quoted(name));
        }

        public void Begin(string kind, string name)
        {
            // If the name cannot be written, the fault can still say what it belongs to.
            Owner = "a " + kind;
            Owner = $"{kind} {Quoted(name)}";
            Line("");
        }

        /// <summary>Writes nothing for a null value.</summary>
        public void Key(string key, string value)
        {
            if (value != null) Line($"{key} = {value}");
        }

        public void Key(string key, double? value) => Key(key, value.HasValue ? Number(value.Value) : null);

        /// <summary>
        /// Rounds to four places, so that boxes which meet but for a float's error leave no seam.
        /// </summary>
        public string Number(double value)
        {
            if (!(Math.Abs(value) < 1e15))
            {
                string shown = value.ToString(CultureInfo.InvariantCulture);
                throw Fault($"it has the number {shown}", "give it finite places, sizes, angles and times");
            }
            double rounded = Math.Round(value, 4);
            return rounded == 0 ? "0" : rounded.ToString("0.####", CultureInfo.InvariantCulture);
        }

        public string Numbers(params double[] values) => List(values.Select(Number));

        /// <summary>The members of a set of flags, as a list of the level file's words.</summary>
        public string Words(Enum flags, params Enum[] each) =>
            List(each.Where(flags.HasFlag).Select(flag => Quoted(flag.ToString().ToLowerInvariant())));

        public static string List(IEnumerable<string> items) => "[" + string.Join(", ", items) + "]";

        public string Quoted(string name)
        {
            var quoted = new StringBuilder("\"");
            for (int i = 0; i < name.Length; i++)
            {
                char c = name[i];
                if (char.IsSurrogatePair(name, i)) quoted.Append(c).Append(name[++i]);
                else if (char.IsSurrogate(c))
                    throw Fault($"{quoted}\" is followed by half of a surrogate pair", "mend or remove it");
                else if (c == '"' || c == '\\') quoted.Append('\\').Append(c);
                else if (char.IsControl(c)) quoted.Append("\\u").Append(((int)c).ToString("X4"));
                else quoted.Append(c);
            }
            return quoted.Append('"').ToString();
        }

        /// <summary>Writes a box's <c>rect</c>, or its <c>polygon</c> if it is askew.</summary>
        public void Outline(Box box)
        {
            var corners = box.Corners();
            string polygon = List(corners.Select(corner => Numbers(corner.x, corner.y)));
            if (Math.Min(Math.Abs(box.Size.X), Math.Abs(box.Size.Z)) < 0.001f)
                throw Fault($"its size is {box.Size}", "make it at least 1 mm wide and deep");
            if (corners.Select(corner => Number(corner.x)).Distinct().Count() > 2
                || corners.Select(corner => Number(corner.y)).Distinct().Count() > 2)
                Key("polygon", polygon);
            else
                Key("rect", Around(box));
        }

        /// <summary>The least rectangle along the axes that holds a box.</summary>
        public string Around(Box box)
        {
            double[] east = box.Corners().Select(corner => corner.x).ToArray();
            double[] north = box.Corners().Select(corner => corner.y).ToArray();
            return Numbers(east.Min(), north.Min(), east.Max(), north.Max());
        }
    }
}
