//! The engine's work for one analysis board, kept to the position that is on it. All that it
//! finds is stored, and all that is stored is shown.

use std::collections::{HashMap, VecDeque};
use std::sync::Arc;
use std::time::Duration;

use tokio::sync::watch;
use wuziqi_core::analysis::Cursor;
use wuziqi_core::evaluation::{
    EngineMessage, EngineSettings, Evaluation, EvaluationTask, Recall, Recalled, Work,
};
use wuziqi_core::library::Owner;
use wuziqi_core::play::Refusal;
use wuziqi_core::text::Text;
use wuziqi_core::tr;
use wuziqi_rules::Point;

use super::evaluations::Evaluations;
use super::subject::{Search, Subject};
use super::survey::{SurveyState, Surveys};
use super::work::{Progress, Updates, stream_of};
use crate::Service;
use crate::engine::{OtherEngine, OtherEngines};
use crate::runtime::{sleep_until, spawn};

const SOLVER_TIME: Duration = Duration::from_secs(4);
const BALANCE_TIME: Duration = Duration::from_secs(3);
/// Early results follow each other fast, so only one is written in this time.
const SAVE_INTERVAL: Duration = Duration::from_secs(1);

/// The most threads, and megabytes of hash table, that a person may ask for.
pub fn engine_limits(person: Owner) -> (usize, usize) {
    match person {
        Owner::Host if cfg!(target_family = "wasm") => (1, 64),
        Owner::Host => (std::thread::available_parallelism().map_or(1, usize::from), 4096),
        Owner::Visitor(_) => (1, EngineSettings::USUAL_HASH),
    }
}

pub struct EngineWork {
    owner: Owner,
    text: Text,
    pub evaluations: Evaluations,
    others: OtherEngines,
    /// The engine that advises in place of this program's.
    other: Option<Arc<OtherEngine>>,
    settings: EngineSettings,
    is_on: bool,
    shows_defences: bool,
    /// Whether proofs have been asked for. Until then they could give a game away.
    has_asked: bool,
    /// Whether the page shows any move as proven, which a later message may have to take away.
    has_proven: bool,
    /// The game on the board, unless it cannot go on.
    subject: Option<Subject>,
    line: Option<Recall>,
    recall: Option<Updates<Recalled>>,
    /// Tells that a proof has been passed up.
    proofs: watch::Sender<()>,
    new_proofs: watch::Receiver<()>,
    surveys: watch::Receiver<HashMap<Owner, SurveyState>>,
    survey: Option<SurveyState>,
    outbox: VecDeque<EngineMessage>,
}

impl EngineWork {
    pub fn new(service: &Service, surveys: &Surveys, owner: Owner, text: Text) -> EngineWork {
        let ((proofs, new_proofs), mut surveys) = (watch::channel(()), surveys.watch());
        surveys.mark_changed();
        EngineWork {
            owner,
            text,
            evaluations: Evaluations::new(service, owner),
            others: service.other_engines(owner),
            other: None,
            settings: EngineSettings::default(),
            is_on: false,
            shows_defences: false,
            has_asked: false,
            has_proven: false,
            subject: None,
            line: None,
            recall: None,
            proofs,
            new_proofs,
            surveys,
            survey: None,
            outbox: VecDeque::new(),
        }
    }

    /// Keeps the work if the position is the same, and otherwise lets it drop and so stop.
    pub fn follow(&mut self, cursor: &Cursor) {
        let (game, flaw) = cursor.game();
        let game = (flaw.is_none() && game.outcome().is_none()).then_some(game);
        if game.as_ref() != self.subject.as_ref().map(|subject| &subject.game) {
            self.outbox.retain(|message| matches!(message, EngineMessage::Survey { .. }));
            self.subject = game.map(|game| Subject::new(game, self.evaluations.clone()));
        }
        let (tree, rules) = (cursor.tree(), cursor.record().rules());
        let next = tree.children(cursor.node()).filter_map(|child| tree.played(child)).collect();
        let line = Some(Recall { rules, line: cursor.whole_line(), depth: cursor.depth(), next });
        if line != self.line {
            self.outbox.retain(|message| !matches!(message, EngineMessage::Proven { .. }));
            self.line = line;
            self.recall();
        }
        self.go_on();
    }

    /// A page that has come back is told everything again.
    pub fn turn(&mut self, is_on: bool) {
        self.is_on = is_on;
        self.subject.iter_mut().for_each(|subject| subject.has_told_proof = false);
        self.restart(Search::Advice);
    }

    pub fn set(&mut self, settings: EngineSettings) {
        let (threads, hash) = engine_limits(self.owner);
        let settings = settings.within(threads, hash);
        if settings.engine != self.settings.engine {
            self.other = settings.engine.parse().ok().map(|name| self.others.start(name).into());
        }
        if std::mem::replace(&mut self.settings, settings) != self.settings {
            self.restart(Search::Advice);
        }
    }

    pub fn exclude(&mut self, mut points: Vec<Point>) {
        points.sort_unstable();
        points.dedup();
        self.subject.iter_mut().for_each(|subject| subject.excluded.clone_from(&points));
        self.restart(Search::Advice);
    }

    pub fn show_defences(&mut self, is_on: bool) {
        (self.shows_defences, self.has_asked) = (is_on, self.has_asked || is_on);
        self.restart(Search::Defences);
    }

    /// Looks for a forced win: first by threats and then of any kind, or else for as long as it takes.
    pub fn find_win(&mut self, has_limit: bool) -> Result<(), Refusal> {
        let time = has_limit.then_some(SOLVER_TIME);
        let modes =
            [true, false].into_iter().filter(|&is_threats_only| has_limit || !is_threats_only);
        self.has_asked = true;
        self.begin(
            Search::Solver,
            modes.map(|is_threats_only| Work::Solve { is_threats_only }),
            time,
        )?;
        if let Some(subject) = self.subject.as_ref().filter(|subject| subject.known.proof.is_some())
        {
            let found = subject.known.clone();
            self.take(Progress { found, is_final: true, fault: None });
        }
        Ok(())
    }

    pub fn balance(&mut self, is_pair: bool) -> Result<(), Refusal> {
        self.begin(Search::Balance, [Work::Balance { is_pair }], Some(BALANCE_TIME))
    }

    pub fn stop(&mut self) {
        let asked = [Some(Search::Solver), Some(Search::Balance)];
        if let Some(subject) = self.subject.as_mut().filter(|it| asked.contains(&it.search)) {
            (subject.search, subject.stream) = (None, None);
        }
        self.go_on();
    }

    pub fn expect_proofs(&mut self) {
        self.has_asked = true;
    }

    /// Waits for the next result. Safe to cancel.
    pub async fn next_event(&mut self) -> EngineMessage {
        loop {
            if let Some(message) = self.outbox.pop_front() {
                return message;
            }
            let due =
                self.subject.as_ref().and_then(|it| it.unsaved_since).map(|it| it + SAVE_INTERVAL);
            let mut idle = None;
            let stream = self.subject.as_mut().map_or(&mut idle, |subject| &mut subject.stream);
            tokio::select! {
                biased;
                recalled = Updates::next(&mut self.recall) => self.take_recalled(recalled),
                progress = Updates::next(stream) => self.take(progress),
                () = sleep_until(due) => self.subject.iter_mut().for_each(Subject::save),
                _ = self.new_proofs.changed() => self.recall(),
                Ok(()) = self.surveys.changed() => self.take_survey(),
            }
        }
    }

    fn shows_proofs(&self) -> bool {
        self.is_on || self.has_asked
    }

    fn recall(&mut self) {
        let (evaluations, line) = (self.evaluations.clone(), self.line.clone());
        self.recall = line.map(|line| {
            Updates::spawn(async move |publisher: watch::Sender<Option<Recalled>>| {
                publisher.send_replace(Some(evaluations.recall(line).await));
            })
        });
    }

    fn restart(&mut self, search: Search) {
        if let Some(subject) = &mut self.subject {
            subject.has_advice &= search != Search::Advice;
            subject.has_defences &= search != Search::Defences;
            if subject.search == Some(search) || subject.search == Some(Search::Advice) {
                (subject.search, subject.stream) = (None, None);
            }
        }
        self.recall();
        self.go_on();
    }

    /// Starts the search that is due, unless one is running.
    fn go_on(&mut self) {
        let Some(subject) = self.subject.as_mut().filter(|it| it.search.is_none()) else { return };
        let (EngineSettings { lines, threads, .. }, time) =
            (self.settings.clone(), self.settings.time());
        if self.shows_defences && !subject.has_defences {
            // What is stored comes first, and spares that much work.
            if self.recall.is_none() {
                let known = subject.known.without_strategy();
                let _ =
                    self.begin(Search::Defences, [Work::Defend { known, line: Vec::new() }], time);
            }
        } else if self.is_on && !subject.has_advice {
            match self.other.clone() {
                Some(other) => {
                    subject.stream = Some(stream_of(other, subject.game.clone(), time));
                    subject.search = Some(Search::Advice);
                }
                None => drop(self.begin(Search::Advice, [Work::Advise { lines, threads }], time)),
            }
        }
    }

    fn begin(
        &mut self,
        search: Search,
        works: impl IntoIterator<Item = Work>,
        time: Option<Duration>,
    ) -> Result<(), Refusal> {
        let subject = self.subject.as_mut().ok_or(Refusal::GameOver)?;
        let task = |work| {
            let (hash, excluded) = (self.settings.hash, subject.excluded.clone());
            EvaluationTask {
                time,
                hash,
                excluded,
                ..EvaluationTask::new(subject.game.clone(), work)
            }
        };
        subject.stream = Some(self.evaluations.pool.stream(works.into_iter().map(task).collect()));
        subject.search = Some(search);
        Ok(())
    }

    fn take(&mut self, Progress { found, is_final, fault }: Progress) {
        let Some((subject, search)) =
            self.subject.as_mut().and_then(|it| it.search.map(|search| (it, search)))
        else {
            return;
        };
        let (text, lines, had_proof) =
            (self.text, self.settings.lines, subject.known.proof.is_some());
        let is_aside = self.other.is_some() || !subject.excluded.is_empty();
        let message = match (search, fault) {
            (_, Some(fault)) => {
                let summary = text.engine_fault(fault, &self.settings.engine);
                Some(EngineMessage::Advice { lines: Vec::new(), depth: 0, is_final, summary })
            }
            (Search::Balance, _) => is_final.then(|| found.balance_message(&subject.game, text)),
            (Search::Advice, _) if is_aside => {
                Some(found.advice_message(lines, is_final, &subject.game, text))
            }
            _ => {
                subject.learn(found, is_final);
                let (known, game) = (&subject.known, &subject.game);
                subject.has_told_proof |=
                    search == Search::Solver && is_final && known.proof.is_some();
                match search {
                    Search::Advice => Some(known.advice_message(lines, is_final, game, text)),
                    Search::Defences => Some(known.defences_message(is_final, game, text)),
                    _ => is_final.then(|| known.finding_message(game, text)),
                }
            }
        };
        self.outbox.extend(message);
        if is_final {
            subject.has_advice |= search == Search::Advice;
            subject.has_defences |= search == Search::Defences;
            (subject.search, subject.stream) = (None, None);
        }
        if !had_proof && subject.known.proof.is_some() {
            self.pass_up();
        }
        self.go_on();
    }

    fn pass_up(&mut self) {
        let Some(Subject { game, known: Evaluation { proof: Some(proof), .. }, .. }) =
            &self.subject
        else {
            return;
        };
        let (evaluations, proofs) = (self.evaluations.clone(), self.proofs.clone());
        let (game, proof) = (game.clone(), proof.clone());
        evaluations.put(&game, Evaluation::of_proof(proof.clone()));
        spawn(async move {
            proofs.send_replace(());
            evaluations.pass_up(game, proof).await;
            proofs.send_replace(());
        });
    }

    fn take_recalled(&mut self, recalled: Recalled) {
        let (text, shows_proofs) = (self.text, self.shows_proofs());
        self.recall = None;
        let has_proven = shows_proofs && !recalled.is_empty();
        if std::mem::replace(&mut self.has_proven, has_proven) || has_proven {
            let told = if has_proven { &recalled } else { &Recalled::default() };
            self.outbox.push_back(told.message());
        }
        let Some(subject) = &mut self.subject else { return };
        let is_new_proof = recalled.is_derived && subject.known.proof.is_none();
        subject.known.merge(recalled.here);
        let (known, game) = (&subject.known, &subject.game);
        if self.is_on
            && known.advice.is_some()
            && self.other.is_none()
            && subject.excluded.is_empty()
        {
            self.outbox.push_back(known.advice_message(
                self.settings.lines,
                subject.has_advice,
                game,
                text,
            ));
        }
        if self.shows_defences {
            self.outbox.push_back(known.defences_message(subject.has_defences, game, text));
        }
        let is_due = shows_proofs && (known.proof.is_some() || recalled.is_won);
        if is_due && !std::mem::replace(&mut subject.has_told_proof, true) {
            match known.proof {
                Some(_) => self.outbox.push_back(known.finding_message(game, text)),
                // The proof that said so was short, and is soon found again.
                None => drop(self.find_win(true)),
            }
        }
        if is_new_proof {
            self.pass_up();
        }
        self.go_on();
    }

    fn take_survey(&mut self) {
        let state = self.surveys.borrow_and_update().get(&self.owner).copied();
        let words = match (state, std::mem::replace(&mut self.survey, state)) {
            (new, old) if new == old => return,
            (Some(SurveyState { done, all, .. }), _) => {
                tr!(self.text, "bench-surveying", done = done, all = all)
            }
            (None, _) => tr!(self.text, "bench-surveyed"),
        };
        self.outbox.push_back(EngineMessage::Survey { is_running: state.is_some(), words });
        self.recall();
    }
}
