//! The commands and flags as lines, which `.ci/api` holds to the committed listing.

use clap::{Arg, ArgAction, Command, CommandFactory};

/// A compatible change only adds lines, and any other takes one away.
fn lines(parent: &str, command: &Command) -> Vec<String> {
    let path = format!("{parent}{}", command.get_name());
    let required = command.get_arguments().filter(|argument| argument.is_required_set()).map(name);
    let mut found = vec![format!("{path} needs {:?}", required.collect::<Vec<_>>())];
    found.extend(command.get_all_aliases().map(|alias| format!("{path} is also {alias}")));
    for argument in command.get_arguments() {
        found.extend(facts(argument).iter().map(|fact| format!("{path} {} {fact}", name(argument))));
    }
    let own = command.get_subcommands().filter(|inner| inner.get_name() != "help");
    found.extend(own.flat_map(|inner| lines(&format!("{path} "), inner)));
    found
}

fn name(argument: &Arg) -> String {
    match argument.get_index() {
        Some(index) => format!("<{index}>"),
        None => format!("--{}", argument.get_long().expect("every flag has a long form")),
    }
}

fn facts(argument: &Arg) -> Vec<String> {
    let mut facts = Vec::from_iter(argument.get_short().map(|short| format!("is also -{short}")));
    facts.extend(argument.get_all_aliases().into_iter().flatten().map(|alias| format!("is also --{alias}")));
    if !argument.get_action().takes_values() {
        facts.push("takes no value".to_owned());
        return facts;
    }
    facts.push("takes a value".to_owned());
    facts.extend(matches!(argument.get_action(), ArgAction::Append).then(|| "takes several".to_owned()));
    facts.extend(argument.get_possible_values().iter().map(|value| format!("takes {}", value.get_name())));
    facts.extend(
        argument.get_default_values().iter().map(|value| format!("is {} by default", value.display())),
    );
    facts
}

#[test]
#[ignore = "`.ci/api` runs it"]
fn write_the_listing() {
    let mut program = crate::Arguments::command();
    program.build();
    let lines = lines("", &program);
    assert!(lines.iter().any(|line| line == "sneakpath analyze --sampler takes rrt"));
    std::fs::write(std::env::var_os("SNEAKPATH_LISTING").expect("a path"), lines.join("\n")).unwrap();
}
