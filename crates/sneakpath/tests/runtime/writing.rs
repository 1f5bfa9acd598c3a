//! A level that is written out reads back the same.

use sneakpath::{Level, LevelDef, RuleDef};
use sneakpath_levelgen::{usual, wild};

use crate::scenes::seeds;

#[track_caller]
fn assert_reads_back(def: &LevelDef) {
    let level = Level::from_toml(&def.to_toml()).unwrap_or_else(|error| panic!("{}: {error}", def.name));
    assert_eq!(level.def(), def);
}

#[test]
fn generated_levels_read_back_bit_for_bit() {
    seeds(60).flat_map(|seed| [wild(seed), usual(seed)]).for_each(|def| assert_reads_back(&def));
}

#[test]
fn awkward_names_numbers_and_walls_read_back() {
    let (mut def, name) = (wild(0), "a \"b\" \\n\n\t\u{1b}[31m\u{7f} # ] 門 🚪".to_owned());
    let mut rule = RuleDef::default();
    rule.must_pass_one_of.push(name.clone());
    def.rules.push(rule);
    (def.name, def.zones[0].name, def.guards[0].name) = (name.clone(), name.clone(), name);
    (def.guards[0].facing, def.guards[0].view.as_mut().unwrap().range) = (Some(-1e-300), 0.1 + 0.2);
    let blocks = &mut def.walls[0].blocks;
    (blocks.movement, blocks.sight, blocks.sound) = (false, false, false);
    assert_reads_back(&def);
}
