//! The plugin, and the order of its systems.

use bevy::asset::AssetTrackingSystems;
use bevy::ecs::schedule::{InternedScheduleLabel, ScheduleLabel};
use bevy::prelude::*;

use crate::*;

/// Runs Sneakpath in `FixedPostUpdate`, after the game has moved things in `FixedUpdate`. Add it after Bevy's
/// `AssetPlugin`, which is one of the `DefaultPlugins`.
#[derive(Clone, Debug)]
pub struct SneakpathPlugin {
    axes: Axes,
    schedule: InternedScheduleLabel,
}

impl SneakpathPlugin {
    /// The plugin for a game with these axes.
    pub fn new(axes: Axes) -> Self {
        Self { axes, schedule: FixedPostUpdate.intern() }
    }

    /// The same in another schedule, stepping by that schedule's `Time`.
    pub fn in_schedule(self, schedule: impl ScheduleLabel) -> Self {
        Self { schedule: schedule.intern(), ..self }
    }
}

/// The whole of a step. It runs only while the [`Sneakpath`] resource exists. Give it a run condition to
/// pause.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct SneakpathSystems;

/// The parts of [`SneakpathSystems`], in order.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum SneakpathPart {
    /// Reads transforms and components.
    CopyIn,
    /// Holds the game's own system that calls [`Sneakpath::step_with`], if it has one.
    Rays,
    /// Steps the runtime, unless that system has.
    Step,
    /// Writes transforms and intents, and sends messages.
    CopyOut,
}

impl Plugin for SneakpathPlugin {
    fn build(&self, app: &mut App) {
        use SneakpathPart::{CopyIn, CopyOut, Rays, Step};

        assets::register(app);
        app.insert_resource(self.axes).init_resource::<SneakpathSetup>().init_resource::<SneakAmbient>();
        app.add_message::<SenseMessage>().add_message::<GuardMessage>().add_message::<SneakError>();
        app.register_type::<SneakObserver>().register_type::<SneakTarget>().register_type::<SneakOccluder>();
        app.register_type::<SneakLight>().register_type::<Head>().register_type::<Elevation>();
        app.register_type::<SaveKey>();
        app.add_systems(PreUpdate, setup::load.after(AssetTrackingSystems));

        let copy_in =
            (copy_in::observers, copy_in::targets, occluders::copy_in, scenery::copy_in, step::begin);
        app.configure_sets(self.schedule, SneakpathSystems.run_if(resource_exists::<Sneakpath>));
        app.configure_sets(self.schedule, (CopyIn, Rays, Step, CopyOut).chain().in_set(SneakpathSystems));
        app.add_systems(
            self.schedule,
            (
                copy_in.chain().in_set(CopyIn),
                step::finish.in_set(Step),
                (copy_out::entities, copy_out::messages).chain().in_set(CopyOut),
            ),
        );
    }
}
