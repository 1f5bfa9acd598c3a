//! Mistakes in heights, floors and fittings get their line and a fix.

use crate::scenes::refusal;

#[test]
fn each_mistake_is_named_on_its_line() {
    // The tables begin on line 5, and every mistake is on the last line given.
    let upper = "floor = [{ name = 'upper', elevation = 3, rect = [0, 0, 5, 5] }]\n";
    let guard = "[[guard]]\nname = 'a'\nview = { angle = 9, range = 9 }\n";
    let link = "[[link]]\nname = 'l'\nkind = 'ladder'\nduration = 1\nfrom = [1, 1]\n";
    let lamp = "[[light]]\nname = 'l'\nat = [0, 0]\nrange = 5\n";
    let steps: String = (1..8)
        .map(|i| {
            format!("{{ name = 's{i}', elevation = {}, rect = [{i}, 0, {}, 1] }},", f64::from(i) * 0.3, i + 1)
        })
        .collect();
    let cases: [(&[&str], &str, &str); 19] = [
        (&["ambient = 1.5"], "`ambient` is out of range", "0 to 1"),
        (&["step_height = -1"], "cannot be negative", "0 to 1"),
        (&["[[wall]]\nrect = [0, 0, 1, 1]\nbase = 1"], "no `height`", "add `height"),
        (&["[[wall]]\nrect = [0, 0, 1, 1]\nheight = 0"], "`height` is out of range", "0.001"),
        (
            &[upper, "[[noise]]\nrect = [0, 0, 1, 1]\nmasking = 1\nfloor = 'uper'"],
            "no floor named",
            "`upper`?",
        ),
        (&["[[floor]]\nelevation = 1\nname = 'ground'"], "already has", "rename"),
        (&["floor = [", &steps, "]"], "up to \"s7\"", "[[link]]"),
        (&[upper, guard, "route = [{ at = [9, 9], floor = 'upper' }]"], "outside floor \"upper\"", "outline"),
        (
            &[
                "floor = [{ name = 'f', elevation = 1, rect = [0, 0, 5, 5] }]\n",
                guard,
                "route = [{ at = [2, 2] }]",
            ],
            "under or on the edge of floor \"f\"",
            "move",
        ),
        (
            &[upper, link, "to = { at = [0.1, 1], floor = 'upper' }"],
            "too near the edge of floor",
            "[0.301, 1]",
        ),
        (&["wall = [{ rect = [3, 3, 5, 5] }]\n", link, "to = [4, 4]"], "link \"l\" is inside wall 1", "move"),
        (&[link, "to = [2, 2]\nused_by = ['guard']"], "cannot be \"guard\"", "`guards`?"),
        (
            &["door = [{ name = 'd', rect = [0, 0, 1, 1] }]\n", guard, "route = [{ at = [0.5, 0.5] }]"],
            "inside door \"d\"",
            "one side",
        ),
        (&["[[door]]\nname = 'd'\nrect = [0, 0, 1, 1]\nopen = 'yes'"], "true or false", "no quotes"),
        (&[lamp, "angle = 30\npitch = 91"], "`pitch` is out of range", "-90 to 90"),
        (&["light = [{ name = 'l', at = [0, 0], range = 5, pitch = -90 }]"], "no `angle`", "beam"),
        (&[lamp, "[[light]]\nat = [1, 1]\nrange = 1\nname = 'l'"], "two lights", "rename"),
        (&[guard, "route = [{ at = [0, 0] }]\nsenses = 'guard'"], "both", "keep one"),
        (&["guard = [{ name = 'a', route = [{ at = [0, 0] }] }]"], "no `view` or `senses`", "add"),
    ];
    for (parts, message, fix) in cases {
        let (tables, error) = (parts.concat(), refusal(&parts.concat()));
        assert!(error.message().contains(message) && error.fix().contains(fix), "{error}");
        assert_eq!(error.position().map(|place| place.0), Some(4 + tables.lines().count()), "{error}");
    }
}
