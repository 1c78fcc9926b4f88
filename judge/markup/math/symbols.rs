//! The commands that stand for one symbol. All are in LaTeX with `amsmath` and `amssymb`.

use super::Class;

/// Each word is a command's name followed by its symbol.
const SYMBOLS: [(Class, &str); 6] = [
    (
        Class::Ordinary,
        "alphaα betaβ gammaγ deltaδ epsilonϵ varepsilonε zetaζ etaη thetaθ varthetaϑ iotaι kappaκ \
         lambdaλ muμ nuν xiξ piπ rhoρ sigmaσ tauτ upsilonυ phiϕ varphiφ chiχ psiψ omegaω \
         GammaΓ DeltaΔ ThetaΘ LambdaΛ XiΞ PiΠ SigmaΣ UpsilonΥ PhiΦ PsiΨ OmegaΩ ellℓ alephℵ \
         infty∞ emptyset∅ varnothing∅ forall∀ exists∃ nexists∄ neg¬ lnot¬ partial∂ nabla∇ \
         ldots… dots… dotsc… cdots⋯ dotsb⋯ vdots⋮ ddots⋱ prime′ angle∠ triangle△ square□ Box□ \
         blacksquare■ top⊤ bot⊥ checkmark✓ vert| Vert‖ backslash\\",
    ),
    (
        Class::Binary,
        "cdot· times× div÷ pm± mp∓ oplus⊕ ominus⊖ otimes⊗ odot⊙ ast∗ star⋆ circ∘ bullet∙ cup∪ \
         cap∩ sqcup⊔ uplus⊎ setminus∖ land∧ wedge∧ lor∨ vee∨ veebar⊻ diamond⋄ bigtriangleup△",
    ),
    (
        Class::Relation,
        "le≤ leq≤ leqslant≤ ge≥ geq≥ geqslant≥ ne≠ neq≠ nleq≰ ngeq≱ ll≪ gg≫ equiv≡ approx≈ sim∼ \
         simeq≃ cong≅ propto∝ prec≺ succ≻ preceq⪯ succeq⪰ in∈ notin∉ ni∋ subset⊂ subseteq⊆ \
         subsetneq⊊ nsubseteq⊈ supset⊃ supseteq⊇ mid∣ nmid∤ parallel∥ perp⊥ to→ rightarrow→ \
         gets← leftarrow← leftrightarrow↔ mapsto↦ uparrow↑ downarrow↓ Rightarrow⇒ Leftarrow⇐ \
         Leftrightarrow⇔ implies⇒ impliedby⇐ iff⇔ longrightarrow→ longleftarrow← longmapsto↦ \
         longleftrightarrow↔ Longrightarrow⇒ Longleftarrow⇐ Longleftrightarrow⇔",
    ),
    (Class::Open, "lfloor⌊ lceil⌈ langle⟨ lbrace{ lbrack[ lvert| lVert‖"),
    (Class::Close, "rfloor⌋ rceil⌉ rangle⟩ rbrace} rbrack] rvert| rVert‖"),
    (Class::Large, "sum∑ prod∏ int∫ bigoplus⨁ bigotimes⨂ bigcup⋃ bigcap⋂ bigvee⋁ bigwedge⋀"),
];

pub const FUNCTIONS: [&str; 20] = [
    "log", "ln", "lg", "exp", "sin", "cos", "tan", "cot", "arcsin", "arccos", "arctan", "deg",
    "det", "arg", "gcd", "max", "min", "lim", "sup", "inf",
];

/// Each accent's command and combining character.
pub const ACCENTS: [(&str, char); 8] = [
    ("bar", BAR),
    ("overline", OVERLINE),
    ("hat", '\u{302}'),
    ("widehat", '\u{302}'),
    ("tilde", '\u{303}'),
    ("widetilde", '\u{303}'),
    ("dot", '\u{307}'),
    ("vec", '\u{20d7}'),
];
pub const BAR: char = '\u{304}';
pub const OVERLINE: char = '\u{305}';

fn all() -> impl Iterator<Item = (&'static str, char, Class)> {
    SYMBOLS.into_iter().flat_map(|(class, words)| {
        words.split(' ').filter_map(move |word| {
            let (at, symbol) = word.char_indices().next_back()?;
            Some((&word[..at], symbol, class))
        })
    })
}

pub(super) fn named(command: &str) -> Option<(char, Class)> {
    all().find(|entry| entry.0 == command).map(|(_, symbol, class)| (symbol, class))
}

/// The command for a symbol that was typed as itself, such as `≤`.
pub fn command_for(symbol: char) -> Option<&'static str> {
    if symbol.is_ascii() {
        return None;
    }
    all().find(|entry| entry.1 == symbol).map(|entry| entry.0)
}

/// The symbol that a command stands for, given its name.
pub fn symbol_for(command: &str) -> Option<char> {
    named(command).map(|(symbol, _)| symbol)
}
