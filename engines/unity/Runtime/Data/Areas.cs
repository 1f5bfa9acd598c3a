using System;
using System.Collections.Generic;

namespace Sneakpath
{
    /// <summary>
    /// A room, corridor, yard or rooftop. Its outline is a wall, except where a choke lies.
    /// </summary>
    public sealed class AreaDef
    {
        /// <summary>Different from every other area's.</summary>
        public string Name;
        /// <summary>What kind of place it is, such as "rooftop", or null.</summary>
        public string Tag;
        /// <summary>Its corners in order. Their y does not count.</summary>
        public Vec3[] Outline;
        /// <summary>The outlines of pillars and the like.</summary>
        public readonly List<Vec3[]> Holes = new List<Vec3[]>();
        /// <summary>The y of its floor.</summary>
        public float Floor;
        /// <summary>The y of its ceiling.</summary>
        public float Ceiling;
    }

    /// <summary>An upright opening between two areas: a doorway, a window or a vent.</summary>
    public sealed class ChokeDef
    {
        /// <summary>The indices of the areas on its two sides.</summary>
        public (int first, int second) Areas;
        /// <summary>One of its bottom corners.</summary>
        public Vec3 From;
        /// <summary>The top corner at its other end.</summary>
        public Vec3 To;
        /// <summary>For a stair or a duct, where it comes out in the second area.</summary>
        public Vec3? Exit;
        /// <summary>Whether a guard can pass. Sound passes either way.</summary>
        public bool Walkable = true;
        /// <summary>The index of the door in it.</summary>
        public int? Door;
        /// <summary>What its door costs a sound while shut, in dB. Usually 10.</summary>
        public float? ShutLoss;
        /// <summary>Any further loss, in dB. A pane of glass is about 6.</summary>
        public float Loss;
    }

    /// <summary>A game's own rooms and openings, which sound travels through and guards plan over.</summary>
    public sealed unsafe class Areas : Handle
    {
        /// <summary>Checks and copies them.</summary>
        public Areas(AreaDef[] areas, ChokeDef[] chokes)
        {
            using (var pins = new Pins())
            {
                var rooms = Array.ConvertAll(Library.Given(areas, nameof(areas)), area => Area(area, pins));
                var openings = Array.ConvertAll(Library.Given(chokes, nameof(chokes)), Choke);
                SneakpathAreas made;
                fixed (SneakpathAreaDef* room = rooms)
                fixed (SneakpathChokeDef* opening = openings)
                    Check(C.sneakpath_areas_new(
                        room, (uint)rooms.Length, opening, (uint)openings.Length, &made));
                Bits = made.bits;
            }
        }

        internal SneakpathAreas Raw => new SneakpathAreas { bits = Bits };

        internal override Status Free(ulong bits) =>
            C.sneakpath_areas_free(new SneakpathAreas { bits = bits });

        static SneakpathPolygon Polygon(Vec3[] corners, Pins pins) => new SneakpathPolygon
        {
            corners =
                (SneakpathVec2*)pins.Add(Array.ConvertAll(Library.Given(corners, "Outline"), Axes.Flat)),
            corner_count = (uint)corners.Length,
        };

        static SneakpathAreaDef Area(AreaDef area, Pins pins) => new SneakpathAreaDef
        {
            name = (byte*)pins.Add(Utf8.Bytes(Library.Given(area, nameof(area)).Name, nameof(area.Name))),
            tag = (byte*)pins.Add(Utf8.Optional(area.Tag, nameof(area.Tag))),
            outline = Polygon(area.Outline, pins),
            holes = (SneakpathPolygon*)pins.Add(
                Array.ConvertAll(area.Holes.ToArray(), hole => Polygon(hole, pins))),
            hole_count = (uint)area.Holes.Count,
            floor = area.Floor,
            ceiling = area.Ceiling,
        };

        static SneakpathChokeDef Choke(ChokeDef choke)
        {
            SneakpathChokeDef raw;
            Library.Check(C.sneakpath_choke_def_default(&raw));
            raw.first_area =
                Library.Count(Library.Given(choke, nameof(choke)).Areas.first, nameof(choke.Areas));
            raw.second_area = Library.Count(choke.Areas.second, nameof(choke.Areas));
            raw.from = Axes.Flat(choke.From);
            raw.to = Axes.Flat(choke.To);
            raw.bottom = choke.From.Y;
            raw.top = choke.To.Y;
            raw.has_exit = Library.Flag(choke.Exit.HasValue);
            raw.exit = Axes.Raw(choke.Exit.GetValueOrDefault());
            raw.walkable = Library.Flag(choke.Walkable);
            raw.door = Library.Index(choke.Door, nameof(choke.Door));
            raw.shut_loss = choke.ShutLoss ?? raw.shut_loss;
            raw.loss = choke.Loss;
            return raw;
        }
    }
}
