//! Who may import whom, read from the sources.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;
use std::sync::LazyLock;

use proc_macro2::{Delimiter, TokenStream, TokenTree};

/// From the top. Each imports only from itself and from later rows, but those of the last row may
/// import each other.
const LAYERS: [&[&str]; 11] = [
    &["python"],
    &["cli", "fuzzing", "embed"],
    &["arena", "store"],
    &["Engine"],
    &["protocol"],
    &["json"],
    &["serde_json"],
    &["host"],
    &["table"],
    &["dice", "words"],
    &[
        "game",
        "Dealer",
        "Seat",
        "chance",
        "work",
        "cache",
        "encoding",
        "file_error",
        "need",
        "platform",
        "text",
    ],
];

/// These have a format of their own in JSON.
const FILE_FORMATS: [&str; 4] =
    ["dice::rules::check", "dice::rules::file", "words::leaves::file", "words::lexicon::cache"];

/// What a file names, in its macros too. A path is as from `crate::`, unless it is another crate's.
#[derive(Default)]
struct Source {
    paths: BTreeSet<String>,
    literals: Vec<String>,
}

/// By module.
type Sources = BTreeMap<String, Source>;

static SOURCES: LazyLock<Sources> = LazyLock::new(read_sources);

impl Source {
    fn of(module: &str, text: &str) -> Self {
        let mut source = Self::default();
        source.read(module, text.parse().unwrap(), &[]);
        source
    }

    /// Each path goes on from `stem`, as within the braces of a `use`.
    fn read(&mut self, module: &str, tokens: TokenStream, stem: &[String]) {
        let (mut path, mut colons) = (Vec::<String>::new(), 0);
        let mut before = [String::new(), String::new()];
        for token in tokens {
            match &token {
                TokenTree::Punct(mark) if mark.as_char() == ':' => {
                    colons += 1;
                    continue;
                }
                TokenTree::Ident(name) if colons == 2 => path.push(name.to_string()),
                TokenTree::Punct(mark) if colons == 2 && mark.as_char() == '*' => {
                    path.push("self".into());
                }
                TokenTree::Group(group) if colons == 2 => {
                    self.read(module, group.stream(), &std::mem::take(&mut path));
                }
                _ => {
                    self.add(module, &std::mem::take(&mut path));
                    match &token {
                        TokenTree::Ident(_) if before[1] == "as" => {}
                        TokenTree::Ident(name) if name != "as" => {
                            path = [stem, &[name.to_string()]].concat();
                        }
                        TokenTree::Literal(literal) => self.literals.push(literal.to_string()),
                        TokenTree::Group(group) => match (&*before[0], &*before[1]) {
                            (_, "pub") => {}
                            _ if is_doc(group) => {}
                            ("mod", name) => {
                                self.read(&format!("{module}::{name}"), group.stream(), &[]);
                            }
                            _ => self.read(module, group.stream(), &[]),
                        },
                        _ => {}
                    }
                }
            }
            let word =
                if let TokenTree::Ident(name) = token { name.to_string() } else { "".into() };
            (before, colons) = ([std::mem::take(&mut before[1]), word], 0);
        }
        self.add(module, &path);
    }

    fn add(&mut self, module: &str, path: &[String]) {
        let [first, _, ..] = path else { return };
        let mut whole: Vec<_> = module.split("::").filter(|_| first != "serde_json").collect();
        for segment in path {
            match segment.as_str() {
                "crate" => whole.clear(),
                "super" => drop(whole.pop()),
                "self" => {}
                name => whole.push(name),
            }
        }
        self.paths.insert(whole.join("::"));
    }
}

fn is_doc(group: &proc_macro2::Group) -> bool {
    let first = group.stream().into_iter().next();
    group.delimiter() == Delimiter::Bracket && first.is_some_and(|name| name.to_string() == "doc")
}

fn read_sources() -> Sources {
    fn walk(path: &Path, module: &str, sources: &mut Sources) {
        let Ok(entries) = path.read_dir() else {
            if path.extension().is_some_and(|ending| ending == "rs") {
                let text = std::fs::read_to_string(path).unwrap();
                sources.insert(module.into(), Source::of(module, &text));
            }
            return;
        };
        for path in entries.map(|entry| entry.unwrap().path()) {
            match (module, path.file_stem().unwrap().to_str().unwrap()) {
                ("", "lib" | "main") => {}
                ("", name) => walk(&path, name, sources),
                (_, "mod") => walk(&path, module, sources),
                (_, name) => walk(&path, &format!("{module}::{name}"), sources),
            }
        }
    }

    let mut sources = Sources::new();
    walk(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src"), "", &mut sources);
    sources
}

fn is_within(path: &str, module: &str) -> bool {
    path.strip_prefix(module).is_some_and(|rest| rest.is_empty() || rest.starts_with("::"))
}

/// The other files that a file imports from.
fn imports<'a>(sources: &'a Sources, module: &str) -> BTreeSet<&'a str> {
    let file_of = |path: &String| {
        sources.range::<String, _>(..=path).rfind(|(file, _)| is_within(path, file))
    };
    let files = sources[module].paths.iter().filter_map(file_of);
    files.map(|(file, _)| file.as_str()).filter(|&file| file != module).collect()
}

/// For each file of `layer` that imports itself through others, the shortest way round.
fn cycles(sources: &Sources, layer: &str) -> Vec<String> {
    let files = sources.keys().map(String::as_str).filter(|file| is_within(file, layer));
    let graph: BTreeMap<_, _> = files.map(|file| (file, imports(sources, file))).collect();
    let way_round = |&start: &&str| {
        let (mut ways, mut seen) = (vec![(start, start.to_owned())], BTreeSet::new());
        while !ways.is_empty() {
            let (last, way) = ways.remove(0);
            for &next in graph.get(last).into_iter().flatten().filter(|&&next| seen.insert(next)) {
                let way = format!("{way} > {next}");
                if next == start {
                    return Some(way);
                }
                ways.push((next, way));
            }
        }
        None
    };
    graph.keys().filter_map(way_round).collect()
}

#[track_caller]
fn assert_none(findings: impl IntoIterator<Item = String>) {
    let findings = Vec::from_iter(findings);
    assert!(findings.is_empty(), "\n{}", findings.join("\n"));
}

#[test]
fn every_way_to_name_a_module_is_seen() {
    let parent = "mod child; pub(in crate::x) fn f() { child::g() }";
    let child = r#"
        use crate::{b::{self, C as D}, e::*};
        /// Not `--this`.
        fn g() { print!("--that {}", serde_json::json!(super::f())) }
        mod tests { use super::g; }"#;
    let sources = Sources::from(
        [("a", parent), ("a::child", child)]
            .map(|(name, text)| (name.into(), Source::of(name, text))),
    );
    let Source { paths, literals } = &sources["a::child"];
    assert_eq!(
        Vec::from_iter(paths),
        ["a::child::g", "a::f", "b", "b::C", "e", "serde_json::json"]
    );
    assert_eq!(literals, &[r#""--that {}""#]);
    assert_eq!(cycles(&sources, "a"), ["a > a::child > a", "a::child > a > a::child"]);
}

#[test]
fn the_files_of_protocol_and_of_cli_import_in_no_cycle() {
    assert_none(["protocol", "cli"].iter().flat_map(|layer| cycles(&SOURCES, layer)));
}

#[test]
fn only_the_command_line_imports_a_subcommand() {
    let is_subcommand =
        |file: &str| file.starts_with("cli::commands::") || is_within(file, "cli::tui");
    let are_tui = |files: [&str; 2]| files.iter().all(|file| is_within(file, "cli::tui"));
    let files = SOURCES.keys().filter(|file| !["cli", "cli::args"].contains(&file.as_str()));
    assert_none(files.flat_map(|file| {
        let others = imports(&SOURCES, file).into_iter();
        let others = others.filter(move |other| is_subcommand(other) && !are_tui([file, other]));
        others.map(move |other| format!("{file} imports {other}"))
    }));
}

#[test]
fn no_layer_imports_one_above_it() {
    let place = |path: &str| {
        let name = |row: &[&'static str]| row.iter().copied().find(|name| is_within(path, name));
        let place = LAYERS.iter().enumerate().find_map(|(number, row)| Some((number, name(row)?)));
        place.unwrap_or_else(|| panic!("{path} is in no layer"))
    };
    let mut findings = Vec::new();
    for (file, Source { paths, .. }) in &*SOURCES {
        for path in paths {
            let ((own_row, own), (row, layer)) = (place(file), place(path));
            let is_beside = row == own_row && layer != own && row + 1 < LAYERS.len();
            let is_format =
                ["json", "serde_json"].contains(&layer) && FILE_FORMATS.contains(&file.as_str());
            if (row < own_row || is_beside) && !is_format {
                findings.push(format!("{file} imports {path}"));
            }
        }
    }
    assert_none(findings);
}

#[test]
fn the_library_names_no_flag() {
    let has_flag = |text: &&String| {
        text.split("--").skip(1).any(|rest| rest.starts_with(|c: char| c.is_ascii_lowercase()))
    };
    let library = SOURCES.iter().filter(|(file, _)| !is_within(file, "cli"));
    assert_none(library.flat_map(|(file, source)| {
        source.literals.iter().filter(has_flag).map(move |text| format!("{file}: {text}"))
    }));
}
