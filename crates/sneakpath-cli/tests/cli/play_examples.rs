//! The bundled scenarios show what their comments say.

use serde_json::{Value, json};

use crate::play::{all, first, played, when};
use crate::sandbox::*;

fn example(name: &str) -> Value {
    edited(name, ["", ""])
}

/// With one piece of its text replaced, to see that it is the cause of what follows.
fn edited(name: &str, [old, new]: [&str; 2]) -> Value {
    let sandbox = Sandbox::new();
    sandbox.succeed(&format!("new play.toml --example {name}"));
    let text = String::from_utf8(sandbox.read("play.toml")).unwrap();
    assert!(text.contains(old));
    sandbox.write("play.toml", text.replace(old, new));
    played(&sandbox, "play.toml")
}

fn apart(a: &Value, b: &Value) -> f64 {
    let gap = |axis: usize| a[axis].as_f64().unwrap() - b[axis].as_f64().unwrap();
    gap(0).hypot(gap(1))
}

/// Where each guard who went to look stood when it was done.
fn visits(play: &Value) -> Vec<&Value> {
    all(play, json!({ "kind": "task", "from": "investigate" }))
}

#[track_caller]
fn assert_settled(play: &Value, stage: &str) {
    for guard in play["guards"].as_array().unwrap().iter().filter(|guard| guard["down"] == false) {
        assert!(guard["task"] == "patrol" && guard["stage"] == stage, "{guard}");
    }
}

#[test]
fn a_thrown_noise_draws_one_guard_to_where_it_landed_and_lets_the_player_by() {
    let play = example("thrown-noise");
    let [visit] = visits(&play)[..] else { panic!("one guard goes: {play}") };
    assert!(visit["guard"] == "Cole" && apart(&visit["position"], &json!([39, 11.5])) < 2.0, "{visit}");
    assert!(play["noticed_at"].is_null() && !all(&play, json!({ "kind": "shut" })).is_empty());
    assert_settled(&play, "unaware");
    assert!(edited("thrown-noise", ["range = 9", "range = 0"])["noticed_at"].is_number());
}

#[test]
fn an_opened_door_is_claimed_once_and_looked_at() {
    let play = example("opened-door");
    let [claim] = all(&play, json!({ "kind": "claim" }))[..] else { panic!("one guard claims it: {play}") };
    assert!(claim["guard"] == "Cole" && claim["name"] == "side door");
    assert!(apart(&visits(&play)[0]["position"], &json!([31.7, 10.2])) < 2.0);
    assert!(play["noticed_at"].is_null());
    assert_settled(&play, "unaware");
}

#[test]
fn a_conversation_is_broken_off_and_rejoined_with_no_line_lost() {
    let play = example("conversation");
    let turns = all(&play, json!({ "kind": "conversation" }));
    let turns: Vec<_> = turns.iter().map(|event| event["turn"].as_str().unwrap()).collect();
    assert_eq!(turns, ["began", "broken-off", "rejoined", "ended"]);
    let [visit] = visits(&play)[..] else { panic!("one guard goes: {play}") };
    assert!(visit["time"].as_f64().unwrap() < when(&play, json!({ "turn": "rejoined" })));
    let calm = edited("conversation", ["range = 8", "range = 0"]);
    let mut said = all(&play, json!({ "kind": "say" })).into_iter();
    for line in all(&calm, json!({ "kind": "say" })) {
        assert!(said.any(|own| own["text"] == line["text"] && own["guard"] == line["guard"]), "{line}");
    }
}

#[test]
fn a_missing_partner_is_missed_only_once_he_is_due_and_then_looked_for() {
    let play = example("missing-partner");
    let missed = when(&play, json!({ "guard": "Ames", "cause": "missing", "to": "suspicious" }));
    // Boyd leaves at 40 s, waits 6 s and has over 30 m to walk at 1.5 m/s before he is back in Ames's view.
    assert!(missed > 66.0, "{missed}");
    assert!(when(&play, json!({ "guard": "Ames", "to": "investigate" })) > missed);
    assert!(play["noticed_at"].is_null());
    assert_settled(&play, "on-edge");
}

#[test]
fn a_found_body_raises_an_alarm_that_reaches_the_others_by_a_call() {
    let play = example("found-body");
    let [claim] = all(&play, json!({ "kind": "claim" }))[..] else { panic!("it is found once: {play}") };
    assert!(claim["guard"] == "Boyd" && claim["what"] == "body" && claim["at"] == json!([22.0, 19.0, 0.0]));
    let called = when(&play, json!({ "guard": "Boyd", "kind": "call" }));
    assert!(when(&play, json!({ "guard": "Cole", "kind": "stage" })) >= called);
    assert!(when(&play, json!({ "to": "search" })) >= claim["time"].as_f64().unwrap());
    assert!(play["noticed_at"].is_null());
    assert_settled(&play, "on-edge");
}

#[test]
fn a_lost_player_is_looked_for_where_last_seen_and_then_further_off() {
    let play = example("lost-player");
    let hunt = when(&play, json!({ "from": "combat", "to": "hunting" }));
    let (lost, visit) =
        (*all(&play, json!({ "kind": "lost" })).last().unwrap(), *visits(&play).last().unwrap());
    assert!(visit["time"].as_f64().unwrap() > hunt && visit["to"] == "search");
    assert!(apart(&visit["position"], &lost["at"]) < 3.0, "{visit} {lost}");
    let ends = all(&play, json!({ "from": "search", "to": "return" }));
    assert!(ends.iter().any(|end| apart(&end["position"], &lost["at"]) > 10.0));
    assert_settled(&play, "on-edge");
}

#[test]
fn guards_retreat_from_the_rooftop_after_each_loss_and_know_it_the_second_time() {
    let play = example("rooftop");
    let begun = all(&play, json!({ "kind": "group-began", "place": "rooftop" }));
    let kinds: Vec<_> =
        begun.iter().map(|event| (event["behaviour"].as_str().unwrap(), event["again"] == true)).collect();
    assert_eq!(kinds, [("unreachable", false), ("retreat", false), ("unreachable", true), ("retreat", true)]);
    assert_eq!(first(&play, json!({ "kind": "group-began" }))["guard"], "Dunn", "the heavy leads");
    let time = |event: &Value| event["time"].as_f64().unwrap();
    for (shot, retreat) in all(&play, json!({ "kind": "shoot" })).into_iter().zip([begun[1], begun[3]]) {
        let follows = |event: &Value| (0.0..5.0).contains(&(time(event) - time(shot)));
        assert!(follows(retreat));
        for pattern in [json!({ "to": "suppress" }), json!({ "to": "fall-back" }), json!({ "kind": "say" })] {
            assert!(all(&play, pattern.clone()).into_iter().any(follows), "{pattern} after {shot}");
        }
    }
}

fn time(event: &Value) -> f64 {
    event["time"].as_f64().unwrap()
}

#[test]
fn a_call_is_answered_only_once_it_has_been_said() {
    for name in ["found-body", "missing-partner"] {
        let play = example(name);
        let call = first(&play, json!({ "kind": "call" }));
        let lines = all(&play, json!({ "kind": "say", "guard": call["guard"] }));
        let shout = lines.into_iter().find(|line| time(line) >= time(call)).unwrap();
        let reply = when(&play, json!({ "kind": "say", "guard": "Cole" }));
        assert!(reply >= time(shout) + shout["seconds"].as_f64().unwrap(), "{name}: {reply} {shout}");
    }
}

#[test]
fn an_overdue_partner_is_looked_for_at_his_last_stop() {
    let play = example("missing-partner");
    let found = first(&play, json!({ "kind": "claim", "what": "body" }));
    assert!(found["guard"] == "Ames" && time(found) < when(&play, json!({ "to": "search" })), "{found}");
    assert!(apart(&visits(&play)[0]["position"], &json!([18.2, 1.5])) < 2.0);
}

#[test]
fn the_timeline_tells_of_a_door_that_is_put_back() {
    let sandbox = Sandbox::new();
    sandbox.succeed("new play.toml --example opened-door");
    let play = played(&sandbox, "play.toml");
    assert_eq!(
        all(&play, json!({ "kind": "restore", "guard": "Cole", "name": "side door", "to": false })).len(),
        1
    );
    let text = sandbox.succeed("simulate play.toml --no-animation");
    assert!(text.lines().any(|line| line.contains("Cole") && line.contains("shuts \"side door\"")), "{text}");
}

#[test]
fn on_the_rooftop_the_fallen_lose_nobody_and_posts_keep_their_names() {
    let play = example("rooftop");
    for shot in all(&play, json!({ "kind": "shoot" })) {
        assert!(
            all(&play, json!({ "guard": shot["name"] }))
                .iter()
                .all(|event| time(event) < time(shot) || event["kind"] != "lost")
        );
    }
    for left in all(&play, json!({ "from": "hold-exit", "to": "watch" })) {
        let back = all(&play, json!({ "guard": left["guard"], "from": "watch", "to": "hold-exit" }));
        assert!(back.iter().all(|back| (time(back) - time(left)).abs() > 1.0), "{left}");
    }
}

#[test]
fn the_timeline_leaves_out_a_task_that_is_over_at_once() {
    let sandbox = Sandbox::new();
    sandbox.succeed("new play.toml --example lost-player");
    let (play, text) = (played(&sandbox, "play.toml"), sandbox.succeed("simulate play.toml --no-animation"));
    let tasks = all(&play, json!({ "kind": "task", "guard": "Ames" }));
    let brief = tasks.windows(2).find(|pair| pair[0]["to"] == "watch" && time(pair[1]) - time(pair[0]) < 0.5);
    for event in brief.expect("she has a moment's loss of sight") {
        assert!(!text.contains(&format!(" {:.2} s  Ames", time(event))), "{text}");
    }
}
