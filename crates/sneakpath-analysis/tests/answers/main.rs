//! Each answer, on small levels where it can be worked out by hand.

mod bots;
mod effects;
mod families;
mod places;
mod risk;
mod slack;
mod warnings;
