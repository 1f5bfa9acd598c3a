//! An app that takes one fixed step in each frame, and keeps every message.

use std::path::Path;
use std::time::{Duration, Instant};

use bevy::asset::io::memory::{Dir, MemoryAssetReader};
use bevy::asset::io::{AssetSourceBuilder, AssetSourceId};
use bevy::prelude::*;
use bevy::time::TimeUpdateStrategy;
use bevy_sneakpath::*;
use sneakpath::{Level, Reason};

pub const THREE_D: Axes = Axes::three_d(1.0);
pub const TWO_D: Axes = Axes::two_d(32.0);

/// A sentry who walks east from [4, 8] at 1.5 m/s, and a wall with a door in it at x = 15.
pub const YARD: &str = r#"
version = 1
bounds = [0, 0, 20, 10]
player = { start = [1, 1] }
goal = { at = [19, 1] }
wall = [{ rect = [15, 0, 15.2, 4] }, { rect = [15, 6, 15.2, 10] }]
door = [{ name = "gate", rect = [15, 4, 15.2, 6], time = 2 }]
guard = [{ name = "sentry", senses = "guard", speed = 1.5, route = [{ at = [4, 8] }, { at = [13, 8] }] }]
"#;

#[derive(Resource)]
struct Kept<M>(Vec<M>);

fn keep<M: Message + Clone>(app: &mut App) {
    let keep = |mut new: MessageReader<M>, mut kept: ResMut<Kept<M>>| kept.0.extend(new.read().cloned());
    app.insert_resource(Kept::<M>(Vec::new())).add_systems(Last, keep);
}

#[derive(Deref, DerefMut)]
pub struct Game {
    #[deref]
    pub app: App,
    files: Dir,
}

impl Game {
    pub fn new(axes: Axes) -> Self {
        Self::with_plugins(SneakpathPlugin::new(axes))
    }

    pub fn with_plugins<M>(plugins: impl bevy::app::Plugins<M>) -> Self {
        let (mut app, files) = (App::new(), Dir::default());
        let root = files.clone();
        let source = AssetSourceBuilder::new(move || Box::new(MemoryAssetReader { root: root.clone() }));
        app.register_asset_source(AssetSourceId::Default, source);
        app.add_plugins((
            MinimalPlugins,
            AssetPlugin { watch_for_changes_override: Some(false), ..default() },
        ));
        app.add_plugins(plugins).insert_resource(Time::<Fixed>::from_hz(64.0));
        app.insert_resource(TimeUpdateStrategy::FixedTimesteps(1));
        keep::<SenseMessage>(&mut app);
        keep::<GuardMessage>(&mut app);
        keep::<SneakError>(&mut app);
        // No time passes in the first frame.
        app.update();
        Self { app, files }
    }

    /// With the level's world started, and not yet stepped.
    pub fn with_level(axes: Axes, text: &str, conduct: Conduct) -> Self {
        let mut game = Self::new(axes);
        let level = LevelAsset(Level::from_toml(text).unwrap());
        let level = game.world_mut().resource_mut::<Assets<LevelAsset>>().add(level);
        game.insert_resource(SneakpathSetup::default().with_level(level).with_conduct(conduct));
        game.frames_without_a_step(1);
        game
    }

    pub fn steps(&mut self, count: u32) {
        (0..count).for_each(|_| self.update());
    }

    pub fn frames_without_a_step(&mut self, count: u32) {
        self.insert_resource(TimeUpdateStrategy::FixedTimesteps(0));
        self.steps(count);
        self.insert_resource(TimeUpdateStrategy::FixedTimesteps(1));
    }

    /// For files, which load on other threads.
    pub fn wait_until(&mut self, is_done: impl Fn(&Self) -> bool) {
        let began = Instant::now();
        while !is_done(self) {
            assert!(began.elapsed() < Duration::from_secs(60), "it never happened: {:?}", self.errors());
            self.frames_without_a_step(1);
            std::thread::sleep(Duration::from_millis(2));
        }
    }

    pub fn write(&self, path: &str, bytes: impl AsRef<[u8]>) {
        self.files.insert_asset(Path::new(path), bytes.as_ref().to_vec());
    }

    pub fn server(&self) -> AssetServer {
        self.world().resource::<AssetServer>().clone()
    }

    pub fn spawn(&mut self, bundle: impl Bundle) -> Entity {
        self.world_mut().spawn(bundle).id()
    }

    pub fn entity(&mut self, entity: Entity) -> EntityWorldMut<'_> {
        self.world_mut().entity_mut(entity)
    }

    pub fn get<C: Component>(&self, entity: Entity) -> &C {
        self.world().get(entity).unwrap()
    }

    pub fn edit<C: Component<Mutability = bevy::ecs::component::Mutable>>(
        &mut self,
        entity: Entity,
    ) -> Mut<'_, C> {
        self.world_mut().get_mut(entity).unwrap()
    }

    pub fn running(&self) -> &Sneakpath {
        self.world().resource()
    }

    pub fn running_mut(&mut self) -> Mut<'_, Sneakpath> {
        self.world_mut().resource_mut()
    }

    pub fn kept<M: Message>(&self) -> &[M] {
        &self.world().resource::<Kept<M>>().0
    }

    pub fn take<M: Message>(&mut self) -> Vec<M> {
        std::mem::take(&mut self.world_mut().resource_mut::<Kept<M>>().0)
    }

    pub fn errors(&mut self) -> Vec<String> {
        self.take::<SneakError>().iter().map(ToString::to_string).collect()
    }

    pub fn posture(&self, observer: Entity) -> sneakpath::Posture {
        self.running().world().posture(self.running().observer_id(observer).unwrap()).unwrap()
    }

    pub fn feet(&self, target: Entity) -> [f64; 3] {
        self.running().world().target(self.running().target_id(target).unwrap()).unwrap().at
    }

    /// In 3D, a guard at the origin and a thief 5 m in front of it.
    pub fn face_off(&mut self) -> [Entity; 2] {
        let thief = (SneakTarget::player(), Transform::from_xyz(0.0, 0.0, -5.0));
        [self.spawn(SneakObserver::new("guard")), self.spawn(thief)]
    }

    /// Takes a few steps first, since a guard checks one body point at each tick.
    pub fn is_blocked(&mut self, observer: Entity, target: Entity) -> bool {
        self.steps(12);
        match self.running().explain(observer, target).unwrap().reason {
            Reason::Blocked { .. } => true,
            Reason::Seen { .. } => false,
            other => panic!("{other:?}"),
        }
    }
}

#[track_caller]
pub fn assert_near<const N: usize>(got: [impl Into<f64>; N], expected: [f64; N]) {
    let got = got.map(Into::into);
    assert!(got.iter().zip(expected).all(|(a, b)| (a - b).abs() < 1e-4), "{got:?} is not {expected:?}");
}

#[track_caller]
pub fn assert_says(errors: &[String], parts: &[&str]) {
    assert!(errors.len() == 1 && parts.iter().all(|part| errors[0].contains(part)), "{errors:#?}");
}
