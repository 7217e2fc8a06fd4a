//! The typed host, as a Rust program uses it.

use std::collections::HashMap;
use std::sync::{Arc, Mutex};
use std::time::Duration;

use croupier::dice::{self, Rules, general};
use croupier::host::{
    Answer, Cache, Entrant, Error, GameKind, Goal, Host, Move, NewGame, Question, Resources,
    Scores, Table,
};
use croupier::words::{self, WordList};

use crate::support::{Folder, parse, read};

fn play_out(table: &mut Table) {
    while table.seat().is_some() {
        let action = table.moves().unwrap()[0].action;
        table.play(action).unwrap();
    }
}

fn six_rows_open(resources: &Resources) -> Table {
    let (mut setup, mut position) = (dice::Setup::new(Rules::Kiriki, 1), dice::Position::default());
    position.cards = vec![Rules::Kiriki.rows().take(7).map(|row| (row, 0)).collect()];
    setup.position = Some(position);
    Table::new(NewGame::new(setup, [Entrant::CALLER]), resources).unwrap()
}

#[test]
fn two_hosts_share_resources_across_threads_and_agree() {
    let list = WordList::new("few", read("fuzz/words.txt").into_bytes());
    let resources = Arc::new(Resources::new().with_word_list(list));
    let work = || {
        let mut host = Host::new(resources.clone());
        let setup = words::Setup::new(resources.kit(None, None).unwrap(), 1);
        let players = [words::Bot::STATIC, words::Bot::GREEDY].map(Entrant::computer);
        let words = Table::new(NewGame::new(setup, players), &resources).unwrap();
        host.open("dice", six_rows_open(&resources)).unwrap();
        let (job, _) = host.start_hint("dice", Question::new(Goal::Target(120))).unwrap();
        (words.to_gcg().unwrap(), host.poll(job, Duration::MAX).unwrap().result)
    };
    let [one, other] = std::thread::scope(|scope| {
        [scope.spawn(work), scope.spawn(work)].map(|own| own.join().unwrap())
    });
    assert_eq!(one, other);
    let alone = six_rows_open(&Resources::new()).hint(Question::new(Goal::Target(120))).unwrap();
    assert!(alone.exact);
    assert_eq!(one.1, Some(Answer::Hint(alone)));
}

#[test]
fn a_table_too_large_for_the_memory_budget_gives_a_marked_estimate() {
    let hint =
        |resources| six_rows_open(&resources).hint(Question::new(Goal::Target(100))).unwrap();
    let (exact, estimate) =
        (hint(Resources::new()), hint(Resources::new().with_memory_budget(1_000)));
    assert_eq!((exact.exact, estimate.exact), (true, false));
    assert!((exact.options[0].value - estimate.options[0].value).abs() < 0.1);
}

#[test]
fn a_cache_spares_the_next_resources_a_compile() {
    type Files = HashMap<String, Vec<u8>>;

    #[derive(Clone, Default)]
    struct Memory(Arc<Mutex<(Files, usize)>>);

    impl Cache for Memory {
        fn read(&self, name: &str) -> Option<Vec<u8>> {
            self.0.lock().unwrap().0.get(name).cloned()
        }

        fn write(&self, name: &str, bytes: &[u8]) {
            let (files, writes) = &mut *self.0.lock().unwrap();
            files.insert(name.into(), bytes.into());
            *writes += 1;
        }
    }

    let cache = Memory::default();
    for _ in 0..2 {
        let list = WordList::new("pets", b"cat\ndog\n".to_vec());
        let resources = Resources::new().with_cache(cache.clone()).with_word_list(list);
        assert!(resources.kit(None, Some("pets")).unwrap().has_word("dog"));
    }
    assert_eq!(cache.0.lock().unwrap().1, 1);
}

#[test]
fn a_ranked_game_keeps_its_secrets_and_enters_the_scores() {
    let folder = Folder::new();
    let resources = Resources::new().with_scores(Scores::in_file(folder.path("scores")));
    let mut new_game =
        NewGame::new(dice::Setup::new(Rules::Yatzy, 7), [Entrant::CALLER.named("Ada")]);
    new_game.ranked = true;
    let mut table = Table::new(new_game, &resources).unwrap();
    assert_ne!(table.dice().unwrap().setup().seed, 7);
    assert!(matches!(
        (table.to_log(), table.reseed(1)),
        (Err(Error::Ranked(_)), Err(Error::Ranked(_)))
    ));
    play_out(&mut table);
    assert_eq!(table.ranks().unwrap()[0].place, Ok(Some(1)));
    table.name_score(0, "Lady Ada").unwrap();
    let best = resources.scores().high_scores(GameKind::Dice, "yatzy").unwrap();
    assert_eq!((best[0].name.as_str(), best[0].total), ("Lady Ada", table.totals()[0]));
}

#[test]
fn refusals_are_typed_and_change_nothing() {
    let resources = Resources::new();
    let mut table = six_rows_open(&resources);
    let log = table.to_log();
    let filled = table.play(general::Move::Score(0)).unwrap_err();
    assert!(matches!(filled, Error::Dice(general::Refusal::RowFilled { .. })));
    assert_eq!(table.play(words::Move::Pass).unwrap_err(), Error::WrongGame(GameKind::Dice));
    assert_eq!(table.hint(Question::new(Goal::Win)), Err(Error::NoOpponent));
    assert_eq!(table.guard(Some(0), Some(1)), Err(Error::StaleMove));
    assert!(matches!(
        table.reseat([Entrant::computer(words::Bot::GREEDY)]),
        Err(Error::InvalidPlayers(_))
    ));
    assert_eq!(table.to_log(), log);
    assert!(matches!(
        Table::from_gcg(b">a: CAT 99Z CAT +1 1", &resources),
        Err(Error::InvalidRecord(_))
    ));
}

#[test]
fn a_game_passes_between_the_host_its_log_and_the_engine() {
    let resources = Resources::new();
    let mut table =
        Table::from_gcg(read("fixtures/words/misscored.gcg").as_bytes(), &resources).unwrap();
    assert!(table.warnings()[0].starts_with("line 4: points"));
    assert_eq!(
        table.play(Move::Resign).unwrap().map(|step| step.action).collect::<Vec<_>>(),
        [Move::Resign]
    );
    assert!(table.to_gcg().unwrap().ends_with("#note bo resigned\n"));
    let again = Table::from_log(table.to_log().unwrap().as_bytes(), &resources).unwrap();
    assert!(again.steps().eq(table.steps()));

    let mut host = Host::new(resources);
    host.open("main", again).unwrap();
    let state = parse(&croupier::Engine::from(host).answer(r#"{"cmd":"state"}"#))["state"].clone();
    assert_eq!((&state["end_reason"], &state["winners"][0]), (&"resigned".into(), &0.into()));
}
