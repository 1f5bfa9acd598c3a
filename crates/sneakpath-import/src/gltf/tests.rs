//! Small files against the scenes that they hold.
