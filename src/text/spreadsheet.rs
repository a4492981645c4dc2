//! What spreadsheets do with text.

/// Bytes as Windows-1252, the encoding in which Excel saves CSV in western countries.
pub(crate) fn windows_1252(bytes: &[u8]) -> String {
    const FROM_0X80: [char; 32] = [
        '€', '\u{81}', '‚', 'ƒ', '„', '…', '†', '‡', 'ˆ', '‰', 'Š', '‹', 'Œ', '\u{8d}', 'Ž', '\u{8f}',
        '\u{90}', '‘', '’', '“', '”', '•', '–', '—', '˜', '™', 'š', '›', 'œ', '\u{9d}', 'ž', 'Ÿ',
    ];
    bytes
        .iter()
        .map(|&byte| *FROM_0X80.get(usize::from(byte.wrapping_sub(0x80))).unwrap_or(&byte.into()))
        .collect()
}

/// Whether a spreadsheet would run this cell, unless an apostrophe stood before it.
pub(crate) fn is_formula(cell: &str) -> bool {
    cell.starts_with(['\t', '\r', '\n']) || cell.trim_start().starts_with(['=', '+', '-', '@'])
}
