//! Imports point one way.

use std::fs;
use std::path::Path;

/// The modules in each folder, from the bottom up. One may import only from those before it.
const ORDER: [(&str, &str); 8] = [
    ("", "base rules autopilot data driver net play ui platform cli"),
    ("rules", "maze twists snapshot"),
    (
        "data",
        "storage settings versus kind replay records campaign daily verification mazes saves drawings migrations backup merge links invitation sharing",
    ),
    ("ui", "input view audio widgets screens"),
    ("ui/view", "effects"),
    ("platform", "desktop web"),
    ("net", "protocol room server client socket"),
    ("cli", "arena"),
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

/// The imports in `code` that point the wrong way. `module` is its path, such as `["ui", "view"]`.
fn wrong_imports(module: &[&str], code: &str) -> Vec<String> {
    let lines = code.lines().filter(|line| !line.trim_start().starts_with("//"));
    let code = lines.collect::<Vec<_>>().join("\n");
    let starts = code.match_indices("crate::").chain(code.match_indices("super::"));
    let found = starts
        .filter(|(at, _)| !code[..*at].ends_with("::"))
        .flat_map(|(at, _)| paths(&code[at..]));
    let is_wrong = |path: &String| {
        let mut target = module.to_vec();
        for part in path.split("::") {
            match part {
                "crate" => target.clear(),
                "super" => _ = target.pop(),
                part => target.push(part),
            }
        }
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
    found.filter(is_wrong).collect()
}

fn check(folder: &Path, module: &[&str]) {
    for entry in fs::read_dir(folder).unwrap() {
        let path = entry.unwrap().path();
        let name = path.file_stem().unwrap().to_str().unwrap();
        let inner = if name == "mod" { module.to_vec() } else { [module, &[name]].concat() };
        if path.is_dir() {
            let order = ORDER.iter().find(|(folder, _)| *folder == module.join("/"));
            assert!(order.is_some_and(|(_, order)| order.contains(name)), "ORDER lacks {path:?}");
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
