//! `sneakpath senses`: draws a profile, lists the profiles, or prints the built-in ones.

use std::path::{Path, PathBuf};

use sneakpath::{Alertness, Difficulty, ProfileDef, Profiles};
use sneakpath_analysis::survey::{Conditions, Survey};
use sneakpath_studio::draw_senses;

use crate::failure::Failure;
use crate::files::{self, Existing};
use crate::terminal::{plain, print};
use crate::{folder, words};

#[derive(clap::Args)]
#[command(allow_negative_numbers = true)]
pub struct Arguments {
    /// The profile to draw. Without one, the profiles and stances are listed
    profile: Option<String>,
    /// A profile file, read on top of the built-in profiles
    #[arg(long, value_name = "FILE")]
    profiles: Option<PathBuf>,
    /// Which version of the profile
    #[arg(long, value_name = "D", default_value = "normal", value_parser = words::difficulty(), ignore_case = true, requires = "profile")]
    difficulty: Difficulty,
    /// The player's stance
    #[arg(long, value_name = "S", default_value = "walk", requires = "profile")]
    stance: String,
    /// How alert the guard is
    #[arg(long, value_name = "A", default_value = "idle", value_parser = words::alertness(), ignore_case = true, requires = "profile")]
    alertness: Alertness,
    /// The light on the player, from 0 to 1
    #[arg(long, value_name = "L", default_value_t = 1.0, requires = "profile")]
    light: f64,
    /// The player's speed [default: the stance's top speed]
    #[arg(long, value_name = "M/S", requires = "profile")]
    speed: Option<f64>,
    /// The PNG to write [default: sneakpath-out/senses-<PROFILE>.png]
    #[arg(long, value_name = "FILE", requires = "profile")]
    out: Option<PathBuf>,
    /// Print the built-in profiles, as a profile file to start from
    #[arg(long, exclusive = true)]
    source: bool,
}

pub fn run(arguments: &Arguments) -> Result<(), Failure> {
    if arguments.source {
        return print(Profiles::BUILT_IN);
    }
    let profiles = arguments.profiles.as_ref().map(Profiles::load).transpose()?.unwrap_or_default();
    let Some(name) = &arguments.profile else { return print(&list(&profiles)) };
    if profiles.profile(name).is_err() && Path::new(name).is_file() {
        let fix = format!("list its profiles with `sneakpath senses --profiles {name}`, and then name one");
        return Err(Failure::new(format!("{name} is a file, not the name of a profile"), fix));
    }
    let mut conditions = Conditions::default();
    (conditions.difficulty, conditions.alertness) = (arguments.difficulty, arguments.alertness);
    (conditions.light, conditions.speed) = (arguments.light, arguments.speed);
    conditions.stance.clone_from(&arguments.stance);
    let survey = Survey::new(&profiles, name, &conditions)?;
    let file = arguments.out.clone().unwrap_or_else(|| {
        let safe = survey.profile().name.chars().take(50).map(|c| if c.is_alphanumeric() { c } else { '-' });
        Path::new(folder::DEFAULT).join(format!("senses-{}.png", safe.collect::<String>()))
    });
    let shown = plain(&file.display().to_string());
    if !file.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("png")) {
        return Err(Failure::new(
            format!("{shown} is not the name of a PNG"),
            "give --out a name that ends in .png",
        ));
    }
    files::write(&file, &draw_senses(&survey)?, Existing::Replace)
        .map_err(|error| folder::refusal(&file, &error, "name a file in a writable folder"))?;
    print(&format!("Wrote {shown}\n"))
}

fn list(profiles: &Profiles) -> String {
    let def = profiles.def();
    let mut text = "Profiles\n".to_owned();
    for profile in &def.profiles {
        text += &(plain(&format!("  {:<11} {}", profile.name, describe(profile))) + "\n");
    }
    text += "Stances\n";
    for stance in &def.stances {
        let (speed, height, noise) = (stance.speed, stance.height(), stance.noise);
        text += &(plain(&format!(
            "  {:<11} {speed} m/s, {height} m tall, footsteps carry {noise} m",
            stance.name
        )) + "\n");
    }
    text + "To draw one: sneakpath senses PROFILE\n"
}

fn describe(profile: &ProfileDef) -> String {
    let sight = match profile.shapes.iter().map(|shape| shape.range).reduce(f64::max) {
        Some(range) => format!("sees up to {range} m"),
        None => "blind".to_owned(),
    };
    let hearing =
        if profile.hearing > 0.0 { format!("hearing x{}", profile.hearing) } else { "deaf".to_owned() };
    let smell = if profile.smell > 0.0 { format!(", smell x{}", profile.smell) } else { String::new() };
    format!(
        "{sight}, {hearing}{smell}{}",
        if profile.flashlight.is_some() { ", has a flashlight" } else { "" }
    )
}
