//! The JavaScript modules of src/web, as an import map of `data:` URLs, which a browser loads even from a file.

use std::collections::BTreeMap;
use std::io;

use include_dir::{Dir, File, include_dir};
use serde::Serialize;

static WEB: Dir = include_dir!("$CARGO_MANIFEST_DIR/src/web");

#[derive(Serialize)]
pub(super) struct ImportMap {
    imports: BTreeMap<String, String>,
}

/// The module at `main` and all that it imports, each under its path in src/web.
pub(super) fn import_map(main: &str) -> io::Result<ImportMap> {
    let mut imports = BTreeMap::new();
    let mut wanted = vec![main.to_owned()];
    while let Some(path) = wanted.pop() {
        if imports.contains_key(&path) {
            continue;
        }
        let missing = || io::Error::other(format!("src/web has no module {path}"));
        let source = WEB.get_file(&path).and_then(File::contents_utf8).ok_or_else(missing)?;
        let mut module = String::new();
        for line in source.lines() {
            // No path can be relative to a `data:` URL, so a module is imported by its name in the map.
            if let Some((statement, relative)) = import_on(line) {
                let name = resolve(&path, relative);
                module += &format!("{statement}\"{name}\";\n");
                wanted.push(name);
            } else {
                module += &format!("{line}\n");
            }
        }
        module += &format!("//# sourceURL={path}");
        imports.insert(path, data_url(&module));
    }
    Ok(ImportMap { imports })
}

/// Splits the line that ends an import, as Prettier writes it, before its path.
fn import_on(line: &str) -> Option<(&str, &str)> {
    let (statement, path) = line.strip_suffix("\";")?.rsplit_once('"')?;
    let imports = statement == "import " || statement.ends_with(" from ");
    imports.then_some((statement, path))
}

fn resolve(importer: &str, relative: &str) -> String {
    let mut parts = Vec::from_iter(importer.split('/'));
    parts.pop();
    for part in relative.split('/') {
        match part {
            "." => {}
            ".." => _ = parts.pop(),
            name => parts.push(name),
        }
    }
    parts.join("/")
}

fn data_url(module: &str) -> String {
    let text = module.replace('%', "%25").replace('#', "%23").replace('\n', "%0A");
    format!("data:text/javascript,{text}")
}
