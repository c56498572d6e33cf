//! The steps of the build that are Rust libraries.
//!
//! `glue INPUT.wasm OUTPUT_DIR` writes the JavaScript glue for a compiled module, and the module compressed for
//! `www/api/core.js` to unpack. The generator of the glue must match the crate's version of `wasm-bindgen`, and does so
//! because this tool is a member of the workspace and shares its lock file.

use lzma_rust2::{CheckType, XzOptions, XzWriter};
use std::error::Error;
use std::fs::File;
use std::path::Path;

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let [input, folder] = arguments.as_slice() else { return Err("usage: glue INPUT.wasm OUTPUT_DIR".into()) };
    let folder = Path::new(folder);
    wasm_bindgen_cli_support::Bindgen::new()
        .input_path(input)
        .out_name("core")
        .web(true)?
        .typescript(true)
        .omit_default_module_path(true)
        .remove_name_section(true)
        .remove_producers_section(true)
        .generate(folder)?;
    compress_with_xz(&folder.join("core_bg.wasm"), &folder.join("core.wasm.xz"))
}

fn compress_with_xz(input: &Path, output: &Path) -> Result<(), Box<dyn Error>> {
    let mut options = XzOptions::with_preset(9);
    options.check_type = CheckType::Crc32;
    // The decoder allocates the whole dictionary, so the dictionary is only about as large as the module.
    options.lzma_options.dict_size = 2 << 20;
    // WebAssembly has no alignment, so a byte's position says nothing about its value.
    options.lzma_options.pb = 0;
    let mut writer = XzWriter::new(File::create(output)?, options)?;
    std::io::copy(&mut File::open(input)?, &mut writer)?;
    writer.finish()?;
    Ok(())
}
