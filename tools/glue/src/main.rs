//! The build's two steps that are Rust libraries.
//!
//! - `glue bind INPUT.wasm OUTPUT_DIR` writes the JavaScript glue for a compiled module. As a workspace member, this
//!   tool's version of it is locked together with `wasm-bindgen`'s, which it must match.
//! - `glue xz INPUT OUTPUT` compresses a module, for `www/api/core.js` to unpack.

use lzma_rust2::{CheckType, XzOptions, XzWriter};
use std::fs::File;

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    match arguments.as_slice() {
        [step, input, output] if step == "bind" => wasm_bindgen_cli_support::Bindgen::new()
            .input_path(input)
            .out_name("core")
            .web(true)?
            .typescript(true)
            .omit_default_module_path(true)
            .generate(output)?,
        [step, input, output] if step == "xz" => {
            let mut writer = XzWriter::new(File::create(output)?, xz_options())?;
            std::io::copy(&mut File::open(input)?, &mut writer)?;
            writer.finish()?;
        }
        _ => return Err("usage: glue bind|xz INPUT OUTPUT".into()),
    }
    Ok(())
}

fn xz_options() -> XzOptions {
    let mut options = XzOptions::with_preset(9);
    options.check_type = CheckType::Crc32;
    // The decoder allocates the whole dictionary, so it is only as large as a module.
    options.lzma_options.dict_size = 2 << 20;
    // WebAssembly has no alignment, so a byte's position says nothing about it.
    options.lzma_options.pb = 0;
    options
}
