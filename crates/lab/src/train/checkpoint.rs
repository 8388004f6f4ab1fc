//! The state of a training run, and its file.

use std::io::Write;
use std::path::Path;

use anyhow::{Context, Result, ensure};

use super::model::Model;

const MAGIC: &[u8; 8] = b"wzqtrain";

pub struct Checkpoint {
    /// A fingerprint of the data and flags, which a run must share to go on from here.
    pub fingerprint: u64,
    pub epochs_done: u64,
    pub model: Box<Model>,
    /// Adam's running means of the gradient and of its square.
    pub moments: [Box<Model>; 2],
}

impl Checkpoint {
    pub fn new(fingerprint: u64, model: Box<Model>) -> Checkpoint {
        Checkpoint {
            fingerprint,
            epochs_done: 0,
            model,
            moments: [(); 2].map(|()| bytemuck::zeroed_box()),
        }
    }

    pub fn read(path: &Path) -> Result<Checkpoint> {
        let name = path.display();
        let bytes = std::fs::read(path).with_context(|| format!("cannot read {name}"))?;
        let (head, numbers) = bytes.split_at(bytes.len().min(24));
        ensure!(
            head.starts_with(MAGIC) && numbers.len() == 3 * size_of::<Model>(),
            "{name} is not a checkpoint of this version of the network"
        );
        let words = head.as_chunks().0;
        let mut read = Checkpoint::new(u64::from_le_bytes(words[1]), bytemuck::zeroed_box());
        read.epochs_done = u64::from_le_bytes(words[2]);
        let slots = [&mut read.model].into_iter().chain(&mut read.moments);
        for (slot, &number) in
            slots.flat_map(|model| model.numbers_mut()).zip(numbers.as_chunks().0)
        {
            *slot = f32::from_le_bytes(number);
        }
        Ok(read)
    }

    /// Replaces the file in one step, so that an interruption leaves the one before.
    pub fn write(&self, path: &Path) -> Result<()> {
        let mut bytes =
            [*MAGIC, self.fingerprint.to_le_bytes(), self.epochs_done.to_le_bytes()].concat();
        for model in [&self.model].into_iter().chain(&self.moments) {
            bytes.extend(model.numbers().iter().flat_map(|number| number.to_le_bytes()));
        }
        let replace = || -> Result<()> {
            let path = std::path::absolute(path)?;
            let mut file = tempfile::NamedTempFile::new_in(path.parent().unwrap_or(&path))?;
            file.write_all(&bytes)?;
            file.persist(&path)?;
            Ok(())
        };
        replace().with_context(|| format!("cannot write {}", path.display()))
    }
}
