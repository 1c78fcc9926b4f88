//! Confinement and lifetime. Every action is aimed at something that the test made.

#![cfg(target_os = "linux")]

mod compilers;
mod confinement;
mod lifetime;
mod resources;
mod site;
