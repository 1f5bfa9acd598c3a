//! Prints the transcript that every adapter must match.

fn main() -> Result<(), sneakpath::Error> {
    print!("{}", sneakpath_parity::transcript()?);
    Ok(())
}
