//! Writes the Java side of the boundary into the folder named by the first argument.

use std::error::Error;
use std::fmt::Write;
use std::path::PathBuf;
use std::{env, fs};

use cumbre::model::*;
use serde_generate::{CodeGeneratorConfig, Encoding, SourceInstaller, java};
use serde_reflection::{ContainerFormat, Registry, Tracer, TracerConfig};

fn registry() -> serde_reflection::Result<Registry> {
    let mut tracer = Tracer::new(TracerConfig::default());
    macro_rules! trace {
        ($($kind:ty),*) => { $(tracer.trace_simple_type::<$kind>()?;)* };
    }
    trace!(
        Extension,
        Term, Intent, Sender, Holders, Severity, Sight, Question, Economy, Response, Operation, Role, Foe
    );
    trace!(Start, Event, Effect, Query, Answer);
    tracer.registry()
}

fn constants() -> Result<String, std::fmt::Error> {
    let mut class = String::from("package cumbre.protocol;\n\npublic final class Hot {\n  private Hot() {}\n");
    writeln!(class, "  public static final long FINGERPRINT = {}L;", hot::FINGERPRINT)?;
    writeln!(class, "  public static final double DODGED = {:?};", hot::DODGED)?;
    writeln!(class, "  public static final double SPARED = {:?};", hot::SPARED)?;
    writeln!(class, "  public static final String PICKAXE_TAG = {PICKAXE_TAG:?};")?;
    writeln!(class, "  public static final String ARMOR_PREFIX = {ARMOR_PREFIX:?};")?;
    writeln!(class, "  public static final String RELATION_PREFIX = {RELATION_PREFIX:?};")?;
    for (name, value) in hot::CONSTANTS {
        writeln!(class, "  public static final int {name} = {value};")?;
    }
    Ok(class + "}\n")
}

fn main() -> Result<(), Box<dyn Error>> {
    let root = PathBuf::from(env::args_os().nth(1).ok_or("name the folder to write into")?);
    if root.exists() {
        fs::remove_dir_all(&root)?;
    }
    let registry = registry().map_err(|error| error.to_string())?;
    let installer = java::Installer::new(root.clone());
    let config = CodeGeneratorConfig::new("cumbre.protocol".into()).with_encodings([Encoding::Bcs]);
    installer.install_module(&config, &registry)?;
    installer.install_serde_runtime()?;
    installer.install_bcs_runtime()?;
    fs::remove_file(root.join("com/novi/bcs/BcsTest.java"))?;

    // Sealed, so that a switch which misses a new effect does not compile.
    let package = root.join("cumbre/protocol");
    for (name, _) in registry.iter().filter(|(_, format)| matches!(format, ContainerFormat::Enum(_))) {
        let file = package.join(format!("{name}.java"));
        fs::write(&file, fs::read_to_string(&file)?.replace("public abstract class", "public abstract sealed class"))?;
    }
    Ok(fs::write(package.join("Hot.java"), constants()?)?)
}
