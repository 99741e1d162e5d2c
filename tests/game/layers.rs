//! Imports point one way.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

/// The modules in each folder, from the bottom up. One may import only from those before it.
const ORDER: [(&str, &str); 11] = [
    ("", "base rules autopilot data driver programs net play ui platform cli"),
    ("rules", "maze twists pit snapshot"),
    (
        "data",
        "server_address storage settings versus dwellers sprint kind replay medals records campaign prizes daily verification mazes saves drawings migrations backup merge links invitation sharing",
    ),
    ("autopilot", "expert"),
    ("ui", "input view audio widgets screens"),
    ("ui/view", "brushes effects"),
    // A screen may open any other, so these have no order. No two of their files import each other.
    ("ui/screens", ""),
    ("platform", "desktop web"),
    ("net", "names local_network protocol room server client socket"),
    ("net/client", "prediction"),
    ("cli", "arena tournament"),
];

/// Spells `a::{b, c::d}` out as `a::b` and `a::c::d`. `code` goes on after the path.
fn paths(code: &str) -> Vec<String> {
    let end =
        code.find(|it: char| !it.is_alphanumeric() && !"_:".contains(it)).unwrap_or(code.len());
    let (stem, rest) = code.split_at(end);
    let Some(group) = rest.strip_prefix('{') else { return vec![stem.into()] };
    let group = group.split('}').next().unwrap().split(',').map(str::trim);
    group.filter(|it| !it.is_empty()).map(|it| format!("{stem}{it}")).collect()
}

fn without_comments(code: &str) -> String {
    let lines: Vec<_> = code.lines().filter(|line| !line.trim_start().starts_with("//")).collect();
    lines.join("\n")
}

/// The paths in `code` that begin with `crate` or `super`.
fn imports(code: &str) -> Vec<String> {
    let code = without_comments(code);
    let starts = code.match_indices("crate::").chain(code.match_indices("super::"));
    starts
        .filter(|(at, _)| !code[..*at].ends_with("::"))
        .flat_map(|(at, _)| paths(&code[at..]))
        .collect()
}

/// What `path` names, seen from `module`, as a path from the crate's root.
fn absolute<'a>(module: &[&'a str], path: &'a str) -> Vec<&'a str> {
    let mut target = module.to_vec();
    for part in path.split("::") {
        match part {
            "crate" => target.clear(),
            "super" => _ = target.pop(),
            "self" => {}
            part => target.push(part),
        }
    }
    target
}

/// The imports in `code` that point the wrong way. `module` is its path, such as `["ui", "view"]`.
fn wrong_imports(module: &[&str], code: &str) -> Vec<String> {
    let is_wrong = |path: &String| {
        let target = absolute(module, path);
        let shared = module.iter().zip(&target).take_while(|(own, other)| own == other).count();
        let order = ORDER.iter().find(|(folder, _)| *folder == module[..shared].join("/"));
        let place =
            |path: &[&str]| order?.1.split(' ').position(|it| Some(&it) == path.get(shared));
        match (place(module), place(&target)) {
            (Some(own), Some(other)) => other > own,
            // What `lib.rs` exports may be from any layer.
            _ => shared == 0,
        }
    };
    imports(code).into_iter().filter(is_wrong).collect()
}

fn check(folder: &Path, module: &[&str]) {
    for entry in fs::read_dir(folder).unwrap() {
        let path = entry.unwrap().path();
        let name = path.file_stem().unwrap().to_str().unwrap();
        let inner = if name == "mod" { module.to_vec() } else { [module, &[name]].concat() };
        if path.is_dir() {
            let order = ORDER.iter().find(|(folder, _)| *folder == module.join("/"));
            assert!(
                order.is_some_and(|(_, order)| order.is_empty() || order.contains(name)),
                "ORDER lacks {path:?}"
            );
            check(&path, &inner);
        } else if !module.is_empty() {
            let wrong = wrong_imports(&inner, &fs::read_to_string(&path).unwrap());
            assert!(wrong.is_empty(), "{path:?} imports from a higher layer: {wrong:?}");
        }
    }
}

#[test]
fn imports_point_one_way() {
    check(Path::new("src"), &[]);
    let loose =
        fs::read_dir("src").unwrap().filter(|entry| entry.as_ref().unwrap().path().is_file());
    assert!(loose.count() <= 4, "at most two files lie beside lib.rs and main.rs");
}

#[test]
fn a_wrong_import_is_named() {
    let code = "use crate::{play, platform};\nuse super::super::screens::Screen;\ncrate::ui::input::hint(crate::Autopilot)";
    assert_eq!(
        wrong_imports(&["ui", "view", "hud"], code),
        ["crate::platform", "crate::Autopilot", "super::super::screens::Screen"]
    );
}

/// The code of each module, less its unit tests, by a path such as `ui::view`.
type Sources = BTreeMap<String, String>;

fn read_sources(folder: &Path, module: &[&str], sources: &mut Sources) {
    for entry in fs::read_dir(folder).unwrap() {
        let path = entry.unwrap().path();
        let name = path.file_stem().unwrap().to_str().unwrap();
        let inner = if name == "mod" { module.to_vec() } else { [module, &[name]].concat() };
        if path.is_dir() {
            read_sources(&path, &inner, sources);
        } else if !module.is_empty() && name != "tests" {
            let code = fs::read_to_string(&path).unwrap();
            sources.insert(
                inner.join("::"),
                code.split("#[cfg(test)]\nmod tests {").next().unwrap().into(),
            );
        }
    }
}

/// The module that defines what `target` names, following each `pub use`.
fn home_of(target: &[&str], sources: &Sources) -> Option<String> {
    let length =
        (1..=target.len()).rfind(|&length| sources.contains_key(&target[..length].join("::")))?;
    let module = target[..length].join("::");
    let code = without_comments(&sources[&module]);
    let mut exported = code
        .match_indices("use ")
        .filter(|(at, _)| code[..*at].ends_with("pub ") || code[..*at].ends_with(") "))
        .flat_map(|(at, _)| paths(&code[at + 4..]));
    match exported.find(|path| path.rsplit("::").next() == target.get(length).copied()) {
        Some(path) => home_of(&absolute(&target[..length], &path), sources),
        None => Some(module),
    }
}

/// A `mod.rs` names its children with no `crate` or `super`, so wiring them up is not counted.
fn files_that_import_each_other(sources: &Sources) -> Vec<(String, String)> {
    let mut edges = BTreeSet::new();
    for (module, code) in sources {
        let parts: Vec<_> = module.split("::").collect();
        for path in imports(code) {
            edges.extend(
                home_of(&absolute(&parts, &path), sources).map(|home| (module.clone(), home)),
            );
        }
    }
    let is_mutual = |(one, other): &&(String, String)| {
        one < other && edges.contains(&(other.clone(), one.clone()))
    };
    edges.iter().filter(is_mutual).cloned().collect()
}

#[test]
fn no_two_files_import_each_other() {
    let mut sources = Sources::new();
    read_sources(Path::new("src"), &[], &mut sources);
    assert_eq!(files_that_import_each_other(&sources), []);
}

#[test]
fn two_files_that_import_each_other_through_their_parent_are_found() {
    let sources = [
        ("a", "pub use one::One;"),
        ("a::one", "use super::two::Two;"),
        ("a::two", "use crate::a::{One};"),
    ];
    let sources = sources.map(|(module, code)| (module.into(), code.into())).into();
    assert_eq!(files_that_import_each_other(&sources), [("a::one".into(), "a::two".into())]);
}
