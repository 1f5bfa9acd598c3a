//! The completions and the manual page keep up with the help.

use crate::sandbox::{Sandbox, assert_says};

/// Each command that the help lists, with its long flags.
fn commands(sandbox: &Sandbox) -> Vec<(String, Vec<String>)> {
    let help = sandbox.succeed("--help");
    let listed = help.split_once("Commands:\n").unwrap().1.lines().take_while(|line| !line.is_empty());
    let names =
        listed.filter_map(|line| line[2..].split(' ').next()).filter(|name| !["", "help"].contains(name));
    let flags = |name: &str| {
        let help = sandbox.succeed(&format!("{name} -h"));
        let flags = help.lines().filter_map(|line| line.strip_prefix("      --")?.split(' ').next());
        flags.map(str::to_owned).collect()
    };
    let commands: Vec<(String, Vec<String>)> = names.map(|name| (name.to_owned(), flags(name))).collect();
    assert!(commands.iter().any(|(name, flags)| name == "check" && flags.contains(&"junit".to_owned())));
    commands
}

#[test]
fn the_manual_page_has_each_command_with_its_flags() {
    let sandbox = Sandbox::new();
    let page = sandbox.succeed("man").replace("\\-", "-");
    for (name, flags) in commands(&sandbox) {
        let (_, rest) = page.split_once(&format!("\n.SS {name}\n")).expect(&name);
        let own = rest.split("\n.S").next().unwrap();
        assert_says(own, &[&format!("sneakpath {name}")]);
        flags.iter().for_each(|flag| assert_says(own, &[&format!(".TP\n\\fB--{flag}\\fR")]));
    }
}

#[test]
fn each_shell_is_told_every_command_and_flag() {
    let sandbox = Sandbox::new();
    let commands = commands(&sandbox);
    for shell in ["bash", "zsh", "fish", "powershell", "elvish"] {
        let script = sandbox.succeed(&format!("completions {shell}"));
        let dashes = if shell == "fish" { "-l " } else { "--" };
        for (name, flags) in &commands {
            assert_says(&script, &[name]);
            flags.iter().for_each(|flag| assert_says(&script, &[&format!("{dashes}{flag}")]));
        }
    }
}

#[test]
fn the_manual_has_a_section_for_each_command() {
    let page = include_str!("../../../../docs/command-line.md");
    for (name, _) in commands(&Sandbox::new()) {
        assert!(page.lines().any(|line| line == format!("## `{name}`")), "{name}");
    }
}

#[test]
fn an_unknown_shell_or_format_is_refused_with_the_choice() {
    let sandbox = Sandbox::with_level("");
    assert_says(&sandbox.refuse("completions csh"), &["bash", "powershell"]);
    assert_says(&sandbox.refuse("schema levle"), &["playbook", "'level'"]);
    assert_says(&sandbox.refuse("schema --out level.toml"), &["cannot write to level.toml", "--out"]);
}
