//! The `ojkit` command carries copies of these folders, and Cargo must notice a new file in them.

fn main() {
    println!("cargo::rerun-if-changed=src");
    println!("cargo::rerun-if-changed=testdata");
}
