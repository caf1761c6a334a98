//! Compiles the C core, as one unit: that takes less than half the time of its files one by one.

use std::fmt::Write;
use std::path::{Path, PathBuf};
use std::{env, error::Error, fs, io};

fn sorted_entries(folder: &Path) -> io::Result<Vec<PathBuf>> {
    let entries = fs::read_dir(folder)?.map(|entry| Ok(entry?.path()));
    let mut paths = entries.collect::<io::Result<Vec<_>>>()?;
    paths.sort();
    Ok(paths)
}

/// What cmake/amalgamate.cmake writes, with `#include`s in place of the files' text.
fn joined_sources() -> Result<String, Box<dyn Error>> {
    let mut unit = String::from("#define DG_EXPORT_INLINES\n");
    unit += &fs::read_to_string("cmake/prelude.c.in")?;
    for folder in sorted_entries(Path::new("src"))? {
        if !folder.is_dir() || folder.ends_with("rigfile") {
            continue;
        }
        for path in sorted_entries(&folder)? {
            if path.extension() != Some("c".as_ref()) {
                continue;
            }
            let name = path.strip_prefix("src")?.to_string_lossy();
            writeln!(unit, "#include \"{}\"", name.replace('\\', "/"))?;
            // A source's own macros end with it, as they do when it is compiled alone.
            let source = fs::read_to_string(&path)?;
            let definitions = source.lines().filter_map(|l| l.strip_prefix("#define "));
            for name in definitions.filter_map(|rest| rest.split([' ', '(']).next()) {
                writeln!(unit, "#undef {name}")?;
            }
        }
    }
    Ok(unit)
}

fn main() -> Result<(), Box<dyn Error>> {
    for path in ["cmake/prelude.c.in", "include", "src"] {
        println!("cargo:rerun-if-changed={path}");
    }
    let unit = PathBuf::from(env::var_os("OUT_DIR").ok_or("cargo sets OUT_DIR")?).join("core.c");
    fs::write(&unit, joined_sources()?)?;

    let mut build = cc::Build::new();
    build.file(unit).warnings(false);
    build.includes(["include", "include/dollygrip", "src"]);
    // -O3 buys only size.
    if env::var("OPT_LEVEL")? == "3" {
        build.opt_level(2);
    }
    // Fused multiply-adds, or the x87's wider registers, would give other bits than other builds.
    if build.get_compiler().is_like_msvc() {
        build.flag("/std:c17").flag("/fp:precise");
    } else {
        build.flag("-std=c17");
        build.flag("-ffp-contract=off").flag("-fno-math-errno");
        if env::var("CARGO_CFG_TARGET_ARCH")? == "x86" {
            build.flag("-msse2").flag("-mfpmath=sse");
        }
    }
    build.compile("dollygrip");
    Ok(())
}
