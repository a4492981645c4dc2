//! One self-contained HTML page, put together from the files that are embedded in the binary.

use std::io::{self, Write};

use serde::Serialize;

use super::Catalogue;
use super::caption::escaped;
use super::modules::import_map;

/// The frogs and the arrow, as SVG definitions.
pub(super) const SHAPES: &str = include_str!("../web/shared/shapes.svg");
pub(super) const BOARD_STYLE: &str = include_str!("../web/shared/board.css");
const THEME: &str = include_str!("../web/shared/theme.css");
const SOLVER_STYLE: &str = include_str!("../web/solver/solver.css");
const ICON: &str = "data:image/svg+xml,%3Csvg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 16 16' \
    fill='%233b9254'%3E%3Ccircle cx='8' cy='9.5' r='6.5'/%3E%3Cg stroke='%233b9254' stroke-width='2' \
    fill='%23fff'%3E%3Ccircle cx='4.5' cy='4' r='2.5'/%3E%3Ccircle cx='11.5' cy='4' r='2.5'/%3E%3C/g%3E%3C/svg%3E";

/// A page that shows a board. Its own parts are fixed text; whatever users wrote travels as JSON.
pub(crate) struct Document {
    pub(crate) style: &'static str,
    pub(crate) body: &'static str,
    /// The module that starts the page, as a path in src/web. Whatever it imports is embedded with it.
    pub(crate) main: &'static str,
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
        let Self { style, body, main, connects_to } = self;
        let title = escaped(title);
        let tag = catalogue.tag();
        let direction = catalogue.direction();
        let words = json(catalogue)?;
        let data = json(data)?;
        let needs_script = escaped(&catalogue.word("page.needsScript"));
        let import_map = json(&import_map(main)?)?;
        write!(
            out,
            r#"<!doctype html>
<html lang="{tag}" dir="{direction}">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; script-src 'unsafe-inline' data:; style-src 'unsafe-inline'; img-src data:; connect-src {connects_to}">
<title>{title}</title>
<link rel="icon" href="{ICON}">
<style>
{BOARD_STYLE}{THEME}{SOLVER_STYLE}{style}</style>
</head>
<body>
<svg class="shapes" aria-hidden="true">
{SHAPES}</svg>
<noscript>{needs_script}</noscript>
{body}<script id="words" type="application/json">{words}</script>
<script id="data" type="application/json">{data}</script>
<script type="importmap">{import_map}</script>
<script type="module">import "{main}";</script>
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
