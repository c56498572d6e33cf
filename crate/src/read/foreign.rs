//! Recognises files that are not read, to tell the user what to export in their place.

use crate::error::{Result, error};

/// Refuses a model or a CAD file by the name of its format. `text` is the file's decoded contents.
pub(super) fn refuse_unsupported_format(text: &str) -> Result<()> {
    const AS_MESH: &str = "export the model as STL, OBJ or PLY";
    let text = text.trim_start();
    let has_element = |tag| text.starts_with('<') && text.contains(tag) && !text.contains("<svg");
    let has_keys = |keys: [&str; 2]| text.starts_with('{') && keys.iter().all(|key| text.contains(key));
    let (format, advice) = if has_element("<COLLADA") {
        ("COLLADA (DAE)", AS_MESH)
    } else if has_element("<robot") {
        ("URDF", "open the STL or OBJ mesh of one of its links, or export that link as STL")
    } else if text.starts_with("glTF") && text.contains('\0') {
        ("binary glTF (GLB)", AS_MESH)
    } else if has_keys(["\"asset\"", "\"version\""]) {
        ("glTF", AS_MESH)
    } else if text.starts_with("ISO-10303-21") {
        ("STEP", AS_MESH)
    } else if is_dxf(text) {
        ("DXF", "export a drawing as SVG, or a model as STL")
    } else {
        return Ok(());
    };
    Err(error!(Unreadable: "this is a {format} file, which cannot be read: {advice}"))
}

/// Whether the text is a DXF file, whose lines alternate between a code and a value. The code 999 marks a comment.
fn is_dxf(text: &str) -> bool {
    let mut lines = text.lines().map(str::trim);
    let mut pairs = std::iter::from_fn(|| lines.next().zip(lines.next()));
    text.starts_with("AutoCAD Binary DXF") || pairs.find(|pair| pair.0 != "999") == Some(("0", "SECTION"))
}

/// Refuses a spreadsheet, an archive, a picture or any other file that is not text.
pub(super) fn refuse_unless_text(bytes: &[u8], text: &str) -> Result<()> {
    let is_archive = bytes.starts_with(b"PK\x03\x04");
    let is_old_office_file = bytes.starts_with(&[0xd0, 0xcf, 0x11, 0xe0]);
    let holds_sheets = || ["xl/", "opendocument.spreadsheet", ".iwa"].into_iter().any(|name| text.contains(name));
    if is_old_office_file || (is_archive && holds_sheets()) {
        return Err(error!(Unreadable: "this is a spreadsheet file: save it as CSV, or copy its cells and paste them"));
    }
    let is_control = |byte: u8| byte < b'\t' || ((0x0e..0x20).contains(&byte) && byte != 0x1a);
    if is_archive || bytes.starts_with(b"%PDF") || text.trim_end_matches('\0').bytes().any(is_control) {
        return Err(
            error!(Unreadable: "this file is not text, or a whole STL or PLY mesh; if it is a mesh, it has been cut short"),
        );
    }
    Ok(())
}
