using System;

namespace Sneakpath
{
    /// <summary>A value from 0 to 1 for each cell of a level's bounds, seen from above.</summary>
    public sealed class HeatMap
    {
        readonly SneakpathGrid grid;

        internal HeatMap(SneakpathGrid grid, float[] values)
        {
            this.grid = grid;
            Values = values;
        }

        /// <summary>Row by row from the least z, each from the least x, as a texture's pixels are.</summary>
        public float[] Values { get; }
        /// <summary>The corner of the first cell with the least x and z.</summary>
        public Vec3 Origin => Axes.Unity(grid.origin);
        /// <summary>The side of a cell, in metres.</summary>
        public float Cell => (float)grid.cell;
        /// <summary>Cells along x.</summary>
        public int Width => (int)grid.width;
        /// <summary>Cells along z.</summary>
        public int Height => (int)grid.height;

        /// <summary>The value of the cell under a point, or null off the map.</summary>
        public float? At(Vec3 point)
        {
            double column = Math.Floor((point.X - grid.origin.x) / grid.cell);
            double row = Math.Floor((point.Z - grid.origin.y) / grid.cell);
            bool isOn = column >= 0 && column < Width && row >= 0 && row < Height;
            return isOn ? Values[(int)row * Width + (int)column] : (float?)null;
        }
    }
}
