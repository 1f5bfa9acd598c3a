//! Follows the tutorial, taking each edit from the page and holding each report to it.

use crate::check::run;
use crate::sandbox::*;

const PAGE: &str = include_str!("../../../../docs/tutorial.md");

fn blocks(language: &str) -> Vec<&'static str> {
    let bodies = PAGE.split("```").skip(1).step_by(2);
    bodies.filter_map(|block| block.strip_prefix(language)?.strip_prefix('\n')).collect()
}

#[test]
fn all_three_alcoves_are_needed_once_the_butler_is_changed() {
    let sandbox = Sandbox::new();
    sandbox.succeed("new alcoves");
    let mut level = String::from_utf8(sandbox.read("alcoves.toml")).unwrap();
    let (edits, reports) = (blocks("toml"), blocks("text"));
    assert_eq!((edits.len(), reports.len()), (3, 3));
    for ((edit, report), status) in edits.into_iter().zip(reports).zip([1, 1, 0]) {
        if edit.starts_with("[[guard]]") {
            level.replace_range(level.find("[[guard]]").unwrap()..level.find("\n[[rule]]").unwrap(), edit);
        } else {
            level += &format!("\n{edit}");
        }
        sandbox.write("alcoves.toml", &level);
        let (found, out, _) = run(&sandbox, "alcoves.toml");
        let shown = format!("$ sneakpath check alcoves.toml\n{}", out.replace('\\', "/"));
        assert_eq!((found, &*shown), (status, report));
    }
    let last = blocks("sh").pop().unwrap();
    sandbox.succeed(last.trim().strip_prefix("sneakpath ").unwrap());
    assert!(sandbox.read("rules.xml").starts_with(b"<?xml"));
}
