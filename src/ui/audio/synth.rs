//! A chip synthesiser for the scores in `assets/sounds`.
//!
//! A score is words. `tempo N` sets the beats a minute. `voice WAVE VOLUME` starts a part from the
//! beginning, in `square`, `pulse`, `triangle` or `noise`. Then each word is one beat: a note such
//! as `F#4`, `-` to hold it, or `.` to rest. `|` is a bar line, and `;` starts a comment.

pub const SAMPLE_RATE: u32 = 22_050;

/// Samples over which a note fades in and out, so that it does not click.
const EDGE: f32 = 60.0;

/// The samples of a score. Scores are ours and tested, so a wrong one is a bug.
pub fn render(score: &str) -> Vec<f32> {
    let lines = score.lines().filter_map(|line| line.split(';').next());
    let mut words = lines.flat_map(str::split_whitespace).filter(|word| *word != "|").peekable();
    let number =
        |word: Option<&str>| word.and_then(|word| word.parse::<f32>().ok()).expect("a number");

    let mut samples = Vec::new();
    let mut samples_per_beat = 0;
    let mut start = 0;
    let mut wave = "";
    let mut volume = 0.0;
    while let Some(word) = words.next() {
        match word {
            "tempo" => {
                samples_per_beat = (SAMPLE_RATE as f32 * 60.0 / number(words.next())) as usize
            }
            "voice" => {
                wave = words.next().expect("a wave");
                volume = number(words.next());
                start = 0;
            }
            note => {
                let mut beats = 1;
                while words.next_if_eq(&"-").is_some() {
                    beats += 1;
                }
                let end = start + samples_per_beat * beats;
                samples.resize(samples.len().max(end), 0.0);
                if note != "." {
                    mix(&mut samples[start..end], wave, frequency(note), volume);
                }
                start = end;
            }
        }
    }
    samples
}

fn frequency(note: &str) -> f32 {
    const NAMES: [&str; 12] = ["C", "C#", "D", "D#", "E", "F", "F#", "G", "G#", "A", "A#", "B"];
    let (name, octave) = note.split_at(note.len() - 1);
    let semitone = NAMES.iter().position(|each| *each == name).expect("a note's name");
    let octave: f32 = octave.parse().expect("an octave");
    440.0 * (octave - 4.0 + (semitone as f32 - 9.0) / 12.0).exp2()
}

/// Adds one note, as long as `samples`, to what they already hold.
fn mix(samples: &mut [f32], wave: &str, frequency: f32, volume: f32) {
    let cycles_per_sample = frequency / SAMPLE_RATE as f32;
    // A rectangle wave, averaged over one sample: a bare one would alias into a whine.
    let rectangle = |phase: f32, duty: f32| {
        let high_until = |phase: f32| phase.floor() * duty + phase.fract().min(duty);
        let time_high = high_until(phase + cycles_per_sample) - high_until(phase);
        2.0 * (time_high / cycles_per_sample - duty)
    };
    let (shape, decay): (&dyn Fn(f32) -> f32, f32) = match wave {
        "square" => (&|cycles| rectangle(cycles.fract(), 0.5), 3.0),
        "pulse" => (&|cycles| rectangle(cycles.fract(), 0.25), 2.5),
        "triangle" => (&|cycles| 4.0 * (cycles.fract() - 0.5).abs() - 1.0, 1.0),
        "noise" => (&|cycles| noise(cycles as u32), 22.0),
        _ => panic!("no wave is called {wave}"),
    };
    let fade = (-decay / SAMPLE_RATE as f32).exp();
    let length = samples.len() as f32;
    let mut level = volume;
    for (index, sample) in samples.iter_mut().enumerate() {
        let index = index as f32;
        let edge = (index.min(length - index) / EDGE).min(1.0);
        *sample += shape(index * cycles_per_sample) * level * edge;
        level *= fade;
    }
}

/// A pseudo-random level from -1 to 1, made by hashing the number of the cycle.
fn noise(cycle: u32) -> f32 {
    let mixed = cycle.wrapping_mul(0x9e37_79b9);
    ((mixed ^ (mixed >> 15)).wrapping_mul(0x85eb_ca6b) as i32) as f32 / i32::MAX as f32
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_held_a4_has_440_cycles_a_second() {
        let samples = render("tempo 120 voice triangle 0.5 A4 - ; one second");
        let rises = samples.windows(2).filter(|pair| pair[0] < 0.0 && pair[1] >= 0.0);
        assert_eq!((samples.len(), rises.count()), (SAMPLE_RATE as usize, 440));
    }

    #[test]
    fn every_score_is_audible_and_does_not_clip() {
        for file in std::fs::read_dir("assets/sounds").unwrap() {
            let path = file.unwrap().path();
            let samples = render(&std::fs::read_to_string(&path).unwrap());
            let peak = samples.iter().fold(0.0, |peak, sample| sample.abs().max(peak));
            assert!((0.05..0.9).contains(&peak), "{path:?} peaks at {peak}");
        }
    }

    #[test]
    fn each_tune_loops_with_its_voices_together_and_no_click() {
        for tune in crate::ui::audio::Tune::ALL {
            let score = std::fs::read_to_string(format!("assets/sounds/{tune}.score")).unwrap();
            for voice in score.split("\nvoice").skip(1) {
                let samples = render(&format!("tempo 22050 voice{voice}"));
                assert_eq!(samples.len(), 16 * 8 * 60, "{voice}");
            }
            let samples = render(&score);
            assert!((samples[0] - samples[samples.len() - 1]).abs() < 0.01, "{tune}");
        }
    }
}
