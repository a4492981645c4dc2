//! One self-contained HTML page, put together from the files that are embedded in the binary.

use std::io::{self, Write};

use serde::Serialize;

use super::Catalogue;
use super::caption::escaped;

/// The frogs and the arrow, as SVG definitions.
pub(super) const SHAPES: &str = include_str!("../web/shared/shapes.svg");
pub(super) const BOARD_STYLE: &str = include_str!("../web/shared/board.css");
const THEME: &str = include_str!("../web/shared/theme.css");
const BOARD_MODULES: [&str; 6] = [
    include_str!("../web/shared/dom.js"),
    include_str!("../web/shared/words.js"),
    include_str!("../web/shared/notation.js"),
    include_str!("../web/shared/drawing.js"),
    include_str!("../web/shared/pointer.js"),
    include_str!("../web/shared/board.js"),
];
const SOLVER_STYLE: &str = include_str!("../web/solver/solver.css");
const SOLVER_MODULES: [&str; 6] = [
    include_str!("../web/solver/jumps.js"),
    include_str!("../web/solver/attempt.js"),
    include_str!("../web/solver/hint.js"),
    include_str!("../web/solver/remarks.js"),
    include_str!("../web/solver/frame.js"),
    include_str!("../web/solver/view.js"),
];
const ICON: &str = "data:image/svg+xml,%3Csvg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 16 16' \
    fill='%233b9254'%3E%3Ccircle cx='8' cy='9.5' r='6.5'/%3E%3Cg stroke='%233b9254' stroke-width='2' \
    fill='%23fff'%3E%3Ccircle cx='4.5' cy='4' r='2.5'/%3E%3Ccircle cx='11.5' cy='4' r='2.5'/%3E%3C/g%3E%3C/svg%3E";

/// A page that shows a board. Its own parts are fixed text; whatever users wrote travels as JSON.
pub(crate) struct Document {
    pub(crate) style: &'static str,
    pub(crate) body: &'static str,
    /// Whether it has the modules and the style of solver/.
    pub(crate) solves_puzzles: bool,
    /// JavaScript modules, each after those that it needs while loading. They end up in one scope with the
    /// board's modules, so no two may declare the same name.
    pub(crate) modules: &'static [&'static str],
    /// Where the page may connect to, in the words of a content security policy.
    pub(crate) connects_to: &'static str,
}

impl Document {
    pub(crate) fn write(
        &self,
        out: &mut dyn Write,
        title: &str,
        catalogue: &Catalogue,
        data: &impl Serialize,
    ) -> io::Result<()> {
        let Self { style, body, solves_puzzles, modules, connects_to } = self;
        let (title, tag, words, data) = (escaped(title), catalogue.tag(), json(catalogue)?, json(data)?);
        let (solver_style, solver) =
            if *solves_puzzles { (SOLVER_STYLE, &SOLVER_MODULES[..]) } else { ("", &[][..]) };
        let needs_script = escaped(&catalogue.word("page.needsScript"));
        let script: String =
            BOARD_MODULES.iter().chain(solver).chain(*modules).map(|module| unlinked(module)).collect();
        write!(
            out,
            r#"<!doctype html>
<html lang="{tag}">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; script-src 'unsafe-inline'; style-src 'unsafe-inline'; img-src data:; connect-src {connects_to}">
<title>{title}</title>
<link rel="icon" href="{ICON}">
<style>
{BOARD_STYLE}{THEME}{solver_style}{style}</style>
</head>
<body>
<svg class="shapes" aria-hidden="true">
{SHAPES}</svg>
<noscript>{needs_script}</noscript>
{body}<script id="words" type="application/json">{words}</script>
<script id="data" type="application/json">{data}</script>
<script type="module">
{script}</script>
</body>
</html>
"#
        )
    }
}

/// With no `<` left, no text can close the element that holds it.
fn json(value: &impl Serialize) -> io::Result<String> {
    Ok(serde_json::to_string(value)?.replace('<', "\\u003c"))
}

/// A module without its imports and exports, which only editors and the type checker need.
fn unlinked(module: &str) -> String {
    let mut importing = false;
    let lines = module.lines().filter(|line| {
        let imports = importing || line.starts_with("import ");
        importing = imports && !line.ends_with(';');
        !imports
    });
    lines.flat_map(|line| [line.strip_prefix("export ").unwrap_or(line), "\n"]).collect()
}
