//! The inputs that a problem's rules and generators make from its seed.

use std::collections::HashSet;
use std::path::Path;

use sha2::{Digest, Sha256};

use super::validation::{build_helper, helper_limits};
use crate::error::{Error, Result};
use crate::parallel;
use crate::problem::{Generator, Problem};
use crate::rules::{GeneratedInput, Rules};
use crate::sandbox::Launcher;
use crate::toolchain::Toolchain;

/// The rules' inputs, then each generator's.
pub fn inputs(
    problem: &Problem,
    rules: Option<&Rules>,
    toolchain: &Toolchain,
    launchers: &mut [Launcher],
) -> Result<Vec<GeneratedInput>> {
    let mut inputs =
        rules.map(|rules| rules.generate(problem.seed())).transpose()?.unwrap_or_default();
    for generator in &problem.manifest.generators {
        let made = run(generator, inputs.len() + 1, problem, toolchain, launchers)?;
        inputs.extend(made);
    }
    Ok(inputs)
}

fn run(
    generator: &Generator,
    first_number: usize,
    problem: &Problem,
    toolchain: &Toolchain,
    launchers: &mut [Launcher],
) -> Result<Vec<GeneratedInput>> {
    let source = &generator.source;
    let program = build_helper(&problem.source_of("generator", source)?, toolchain)?;
    let command = program.command(helper_limits());
    let stem = Path::new(source).file_stem().unwrap_or_default().to_string_lossy();
    let label = generator.name.as_deref().unwrap_or(&stem);
    let label = label.replace(|letter: char| !letter.is_alphanumeric() && letter != '_', "-");
    let indices: Vec<usize> = (0..generator.count.unwrap_or(1)).collect();
    let inputs = parallel::try_map(&indices, launchers, |&index, launcher| {
        let seed = test_seed(problem.seed(), generator, index).to_string();
        let arguments: Vec<_> =
            generator.arguments.iter().map(|argument| argument.replace("{seed}", &seed)).collect();
        let outcome = launcher.run(command.run().args(&arguments))?;
        let fault = |what: String| {
            let call = format!("{source} {}", arguments.join(" "));
            let said = program.message(&outcome.stderr);
            let message = format!("the generator `{}` {what}\n{}", call.trim(), said.trim());
            Error::problem(message.trim_end())
        };
        program.check()?;
        match (outcome.limit, str::from_utf8(&outcome.stdout)) {
            (Some(limit), _) => Err(fault(format!("passed its {limit} limit"))),
            _ if !outcome.succeeded() => Err(fault(format!("ended with {}", outcome.exit))),
            (_, Ok("")) => Err(fault("printed nothing; it must print one input".into())),
            (_, Err(_)) => Err(fault("printed something that is not UTF-8 text".into())),
            (_, Ok(input)) => Ok(GeneratedInput {
                name: format!("{:02}-{label}", first_number + index),
                input: input.replace("\r\n", "\n"),
                labels: Vec::new(),
            }),
        }
    })?;
    let distinct: HashSet<&str> = inputs.iter().map(|made| made.input.as_str()).collect();
    if inputs.len() > 1 && distinct.len() == 1 {
        return Err(Error::problem(format!(
            "the generator {source} ignores its seed: its {} tests are all the same; put \
             \"{{seed}}\" among its `arguments`, and seed its random numbers with that",
            inputs.len()
        )));
    }
    Ok(inputs)
}

/// It fits an `int`, and does not change when other generators are added.
fn test_seed(seed: u64, generator: &Generator, index: usize) -> u32 {
    let Generator { source, arguments, .. } = generator;
    let hash = Sha256::digest(format!("{seed}\n{index}\n{source}\n{}", arguments.join("\n")));
    u32::from_le_bytes([hash[0], hash[1], hash[2], hash[3]]) >> 1
}
