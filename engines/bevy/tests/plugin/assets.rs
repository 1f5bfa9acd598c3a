//! Files that load, change and go wrong.

use bevy::prelude::*;
use bevy_sneakpath::*;

use crate::game::*;

fn owl(hearing: f64) -> String {
    format!("version = 1\n[[profile]]\nname = \"chouëtte\"\nbased_on = \"guard\"\nhearing = {hearing}\n")
}

fn hearing(game: &Game) -> Option<f64> {
    Some(game.world().get_resource::<Sneakpath>()?.world().profiles().profile("chouëtte").ok()?.hearing)
}

fn save(game: &Game, path: &'static str, text: &str) {
    game.write(path, text);
    game.server().reload(path);
}

fn next_errors(game: &mut Game) -> Vec<String> {
    game.wait_until(|game| !game.kept::<SneakError>().is_empty());
    game.errors()
}

fn with_profiles(bytes: &[u8]) -> Game {
    let mut game = Game::new(THREE_D);
    game.write("senses.toml", bytes);
    let profiles = game.server().load("senses.toml");
    game.insert_resource(SneakpathSetup::default().with_profiles(profiles));
    game
}

fn with_level_file(text: &str) -> Game {
    let mut game = Game::new(THREE_D);
    game.write("levels/yard.toml", text);
    game.write("shared/senses.toml", owl(2.0));
    let level = game.server().load("levels/yard.toml");
    game.insert_resource(SneakpathSetup::default().with_level(level).with_conduct(Conduct::Mover));
    game
}

#[test]
fn profiles_reload_in_a_running_game_and_a_bad_file_leaves_the_old_ones() {
    let mut game = with_profiles(owl(2.0).as_bytes());
    let [guard, thief] = game.face_off();
    game.entity(guard).insert(SneakObserver::new("chouëtte"));
    game.wait_until(|game| hearing(game) == Some(2.0));
    game.steps(32);
    let meter = game.running().link(guard, thief).unwrap().meter;

    save(&game, "senses.toml", &owl(3.0));
    game.wait_until(|game| hearing(game) == Some(3.0));
    assert_eq!(game.running().link(guard, thief).unwrap().meter, meter);

    save(&game, "senses.toml", &owl(4.0).replace("hearing", "haering"));
    assert_says(&next_errors(&mut game), &["senses.toml: line 5", "haering", "fix:"]);
    save(&game, "senses.toml", "version = 1");
    assert_says(&next_errors(&mut game), &["senses.toml was not reloaded", "no profile named \"chouëtte\""]);
    assert_eq!(hearing(&game), Some(3.0));

    save(&game, "senses.toml", &owl(5.0));
    game.wait_until(|game| hearing(game) == Some(5.0));
}

#[test]
fn files_load_however_an_editor_saved_them() {
    let text = format!("\u{feff}{}", owl(2.0).replace('\n', "\r\n"));
    let utf16 = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
    let latin = owl(2.0).chars().map(|letter| letter as u8).collect();
    for bytes in [text.into_bytes(), utf16, latin] {
        with_profiles(&bytes).wait_until(|game| hearing(game) == Some(2.0));
    }
}

#[test]
fn a_world_waits_for_a_bad_file_to_be_put_right() {
    let mut game = with_profiles(b"version = ");
    assert_says(&next_errors(&mut game), &["senses.toml: line 1"]);
    game.steps(2);
    assert!(!game.world().contains_resource::<Sneakpath>());
    save(&game, "senses.toml", &owl(2.0));
    game.wait_until(|game| hearing(game) == Some(2.0));

    let missing = game.server().load("nowhere.toml");
    game.insert_resource(SneakpathSetup::default().with_playbook(missing));
    assert_says(&next_errors(&mut game), &["nowhere.toml", "check the path"]);
}

#[test]
fn a_level_brings_its_profiles_and_is_patched_in_place() {
    let level = format!("{}profiles = '..\\shared\\senses.toml'", YARD.replace("\"guard\"", "\"chouëtte\""));
    let mut game = with_level_file(&level);
    game.wait_until(|game| hearing(game) == Some(2.0));
    let sentry = game.running().guard("sentry").unwrap();
    game.steps(64);

    game.write("shared/senses.toml", owl(3.0));
    game.server().reload("levels/yard.toml");
    game.wait_until(|game| hearing(game) == Some(3.0));

    let (mut navigator, ends) = (Navigator::default(), [vec3(2.0, 0.0, -2.0), vec3(8.0, 0.0, -2.0)]);
    let mut length =
        |game: &Game| navigator.shortest(game.running(), ends[0], ends[1]).unwrap().unwrap().length;
    assert_eq!(length(&game), 6.0);
    save(&game, "levels/yard.toml", &level.replace("wall = [", "wall = [{ rect = [5, 0, 6, 4] }, "));
    game.wait_until(|game| !game.running().is_clear(ends[0], ends[1]));
    assert!(length(&game) > 7.0);
    assert_eq!((game.running().guard("sentry"), game.running().world().time()), (Some(sentry), 1.0));

    save(&game, "levels/yard.toml", &level.replace("sentry", "porter"));
    assert_says(&next_errors(&mut game), &["levels/yard.toml was not reloaded", "other guards"]);
    game.write("shared/senses.toml", "version = 1\nnonsense = 1");
    game.server().reload("levels/yard.toml");
    assert_says(&next_errors(&mut game), &["shared/senses.toml: line 2"]);
    assert_eq!(game.running().guard("sentry"), Some(sentry));
}

#[test]
fn a_level_that_names_a_missing_file_says_so() {
    let errors = next_errors(&mut with_level_file(&format!("{YARD}profiles = 'lost.toml'")));
    assert_says(&errors, &["levels/yard.toml", "cannot read the profiles \"lost.toml\""]);
}

#[test]
fn a_playbook_reloads() {
    let mut game = with_level_file(YARD);
    let shouting = |word: &str| {
        let marked = |line: &str| match line.starts_with("lines = [\"") {
            true => line.replace("[\"", &format!("[\"{word} ")).replace(", \"", &format!(", \"{word} ")),
            false => line.into(),
        };
        sneakpath::guards::Playbook::BUILT_IN.lines().map(marked).collect::<Vec<_>>().join(
            "
",
        )
    };
    game.write("book.toml", shouting("OLD"));
    let book = game.server().load::<PlaybookAsset>("book.toml");
    let setup = game.world().resource::<SneakpathSetup>().clone().with_playbook(book.clone());
    game.insert_resource(setup);
    game.frames_without_a_step(1);
    game.wait_until(|game| game.world().contains_resource::<Sneakpath>());

    let new = sneakpath::guards::Playbook::from_toml(&shouting("NEW")).unwrap();
    save(&game, "book.toml", &shouting("NEW"));
    game.wait_until(|game| game.world().resource::<Assets<PlaybookAsset>>().get(&book).unwrap().0 == new);
    game.frames_without_a_step(2);
    game.running_mut()
        .make_sound(SneakSound::new(sneakpath::SoundKind::Impact, vec3(8.0, 0.0, -3.0), 15.0))
        .unwrap();
    game.steps(64);
    let said = game.get::<SneakIntent>(game.running().guard("sentry").unwrap()).say.clone();
    assert!(said.as_ref().is_some_and(|said| said.contains("NEW")), "{said:?}");
}

#[test]
fn the_examples_files_start_a_world() {
    let mut game = Game::new(TWO_D);
    game.write("courtyard.level.toml", include_str!("../../assets/courtyard.level.toml"));
    game.write("courtyard.profiles.toml", include_str!("../../assets/courtyard.profiles.toml"));
    let level = game.server().load("courtyard.level.toml");
    game.insert_resource(SneakpathSetup::default().with_level(level));
    game.wait_until(|game| {
        game.world().get_resource().is_some_and(|own: &Sneakpath| own.guard("Ada").is_some())
    });
}
