//! The route of a player who takes no heed of the guards.

use sneakpath::{Level, Route};

use crate::plain::is_plain;
use crate::task::Watcher;
use crate::{Error, Options, analyze_with};

/// The fastest route found with no guards, from the player's start in `level`. It is not replayed among them.
pub(crate) fn run(level: &Level, options: &Options, watcher: Watcher) -> Result<Option<Route>, Error> {
    let Some(bare) = without_guards(level) else { return Ok(None) };
    let mut options =
        Options { verdict_only: true, is_aside: true, precise: false, threads: None, ..options.clone() };
    options.outset.start = Some(level.def().player.start_name.clone());
    let shortest = match analyze_with(&bare, &options, watcher) {
        Err(Error::Cancelled) => return Err(Error::Cancelled),
        other => other.ok().and_then(|analysis| analysis.fastest),
    };
    Ok(shortest.map(|route| if is_plain(level) { route } else { upright(level, route) }))
}

fn without_guards(level: &Level) -> Option<Level> {
    let (mut def, profiles) = (level.def().clone(), level.profiles());
    def.guards.clear();
    def.rules.clear();
    if !is_plain(level) {
        // The copy may be plain, and then knows nothing of what the stances allow.
        let fastest = profiles.def().stances.iter().map(|stance| stance.speed).fold(0.0, f64::max);
        def.player.speed = def.player.speed.min(fastest);
    }
    Level::with_profiles(def, profiles).ok()
}

/// A player who takes no care is upright all the way, and runs if walking is too slow.
fn upright(level: &Level, mut route: Route) -> Route {
    let profiles = level.profiles();
    let walks = profiles.stance("walk").is_ok_and(|walk| walk.speed >= level.def().player.speed);
    let fastest = profiles.def().stances.iter().max_by(|a, b| a.speed.total_cmp(&b.speed));
    let stance = fastest.filter(|_| !walks).map_or("walk", |stance| &stance.name);
    route.stances = vec![stance.to_owned(); route.points.len() - 1];
    route
}
