//! No event shows any rack or draw but its viewer's.

use serde_json::{Value, json};

use super::{board, start};
use crate::support::list;

fn mixed_table(seed: u64) -> Value {
    json!({"seed": seed, "challenges": true, "players": [{"bot": "random", "min_len": 9}, {}, {"bot": "greedy"}, {}]})
}

#[test]
fn only_the_viewers_steps_name_tiles() {
    let (mut shown, mut hidden) = (0, 0);
    for (seed, view) in (0..).zip([json!(null), json!("public"), json!(0), json!(1), json!(2)]) {
        let mut client = start(mixed_table(seed));
        while let Some(seat) = client.state["seat"].as_u64() {
            let mut command = client.ok(json!({"cmd": "hint", "view": seat}))["best"].clone();
            command["view"] = view.clone();
            let event = client.ok(command);
            let viewer = &event["state"]["viewer"];
            assert!(view.is_null() || view == *viewer);
            assert_eq!(event["state"]["rack"].is_null(), viewer == "public");
            for step in list(&event["steps"])
                .iter()
                .filter(|step| step["move"]["cmd"] == "place" || step["move"]["cmd"] == "exchange")
            {
                let is_own = step["seat"] == *viewer;
                assert_eq!(step["outcome"].get("drawn").is_some(), is_own, "{step}");
                assert_eq!(
                    step["move"].get("letters").is_some(),
                    is_own && step["move"]["cmd"] == "exchange"
                );
                *if is_own { &mut shown } else { &mut hidden } +=
                    usize::from(step["move"]["cmd"] == "exchange");
            }
        }
    }
    assert!(shown > 0 && hidden > 0, "{shown} and {hidden} exchanges");
}

/// This needs no list of the fields that could leak.
#[test]
fn replies_are_the_same_whatever_the_other_rack_and_the_bag_hold() {
    let replies = |seed, other: &str| {
        let position = json!({"board": board(&[]), "racks": ["aceirst", other]});
        let mut client = start(json!({"seed": seed, "players": [{}, {}], "position": position}));
        let commands = [
            json!({"cmd": "hint"}),
            json!({"cmd": "moves"}),
            json!({"cmd": "moves", "view": "public"}),
            json!({"cmd": "state", "view": "nobody"}),
            json!({"cmd": "state", "view": 2}),
            json!({"cmd": "pass", "view": 0}),
            json!({"cmd": "hint", "view": 0}),
            json!({"cmd": "exchange", "letters": "k", "view": 0}),
            json!({"cmd": "exchange", "letters": &other[..3], "view": 0}),
        ];
        commands.map(|command| client.send(&command))
    };
    assert_eq!(replies(1, "qzxjvv?"), replies(2, "aeiouln"));
}

#[test]
fn the_default_view_is_the_caller_to_move_or_the_first_caller_or_public() {
    let mut fields = mixed_table(1);
    fields["autoplay"] = json!(false);
    let mut client = start(fields);
    let mut viewers = Vec::new();
    for command in ["step", "pass", "step", "pass"] {
        viewers.push(client.state["viewer"].clone());
        if command == "step" {
            client.refused(json!({"cmd": "hint"}), "rack_hidden");
        }
        client.cmd(command);
    }
    assert_eq!(viewers, [1, 1, 1, 3]);
    let computers = start(json!({"players": [{"bot": "greedy"}, {"bot": "random"}]}));
    assert_eq!(
        (&computers.state["viewer"], &computers.state["over"]),
        (&json!("public"), &json!(true))
    );
}
