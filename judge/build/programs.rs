//! Embeds the built-in programs.

pub fn embed(_out: &std::path::Path) -> crate::Result<()> {
    Ok(())
}
