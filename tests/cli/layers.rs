//! Holds the source to the table of modules in docs/architecture.md.

use std::fs;
use std::path::Path;

use crate::common::repository;

/// The Rust source in a folder and all below it.
fn source(folder: &Path) -> String {
    let read = |path: &Path| match path.extension() {
        _ if path.is_dir() => source(path),
        Some(ending) if ending == "rs" => fs::read_to_string(path).unwrap(),
        _ => String::new(),
    };
    fs::read_dir(folder).unwrap().map(|entry| read(&entry.unwrap().path())).collect()
}

#[test]
fn a_module_imports_only_from_those_below_it() {
    let page = fs::read_to_string(repository("docs/architecture.md")).unwrap();
    let rows = page.lines().skip_while(|line| !line.starts_with("| In `src/`")).skip(2);
    let layers = Vec::from_iter(rows.map_while(|row| Some(row.strip_prefix("| `")?.split_once('/')?.0)));
    let folders = fs::read_dir(repository("src")).unwrap().flatten().filter(|entry| entry.path().is_dir());
    assert_eq!(folders.count(), layers.len());
    for (place, layer) in layers.iter().enumerate() {
        let source = source(&repository("src").join(layer));
        for above in &layers[..place] {
            assert!(!source.contains(&format!("crate::{above}")), "{layer} imports from {above}");
        }
        assert_eq!(source.contains("serde_yaml::"), *layer == "records", "serde_yaml in {layer}");
    }
}
