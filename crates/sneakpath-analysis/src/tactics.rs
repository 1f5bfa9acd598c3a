//! What guards make of a level: its areas, their chokes, and the nodes round those.

use serde_json::json;
use sneakpath::guards::{Access, Guards, Node, Playbook};
use sneakpath::{ChokeDef, Level, World};

use crate::Error;

/// The tactics of a level as it starts. Both lists follow [`Level::areas`].
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Tactics {
    /// What each area is to the guards.
    pub access: Vec<Access>,
    /// The nodes of each area. One that the guards cannot reach has none, unless an edit puts a post in it.
    pub nodes: Vec<Vec<Node>>,
}

impl Tactics {
    /// Works them out for the level's guards, with the built-in playbook.
    pub fn new(level: &Level) -> Result<Self, Error> {
        let guards = Guards::new(World::new(level)?, Playbook::default())?;
        let access = guards.access();
        let nodes = |(area, &access): (usize, &Access)| {
            let nodes = guards.nodes(area);
            let is_shown = access != Access::Unreachable
                || nodes.iter().any(|n| n.edited && n.kind != sneakpath::NodeKind::Choke);
            if is_shown { nodes.to_vec() } else { Vec::new() }
        };
        Ok(Self { nodes: access.iter().enumerate().map(nodes).collect(), access })
    }

    /// One JSON object, in version 1 of its format. `level` must be the one that this was made from.
    pub fn to_json(&self, level: &Level) -> String {
        let node = |node: &Node| {
            let at = node.at.map(|metres| (metres * 1e3).round() / 1e3);
            json!({ "kind": node.kind.name(), "at": at, "choke": node.choke, "watches": node.watches, "edited": node.edited })
        };
        let areas =
            level.areas().areas().iter().zip(&self.access).zip(&self.nodes).map(|((area, access), nodes)| {
                let nodes: Vec<_> = nodes.iter().map(node).collect();
                json!({ "name": area.name, "tag": area.tag, "access": access.name(), "nodes": nodes })
            });
        let choke = |choke: &ChokeDef| json!({ "areas": choke.areas, "walkable": choke.walkable });
        let chokes: Vec<_> = level.areas().chokes().iter().map(choke).collect();
        json!({ "version": 1, "areas": areas.collect::<Vec<_>>(), "chokes": chokes }).to_string()
    }
}
