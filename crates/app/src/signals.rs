//! The signals that ask the program to end, so that it can tidy up first.

use std::task::{Context, Poll};
use std::{future, io};

/// Listens from its making on.
pub struct Signals(Vec<Listener>);

/// Polls for one signal. On Windows each has a type of its own.
type Listener = Box<dyn FnMut(&mut Context<'_>) -> Poll<Option<()>> + Send>;

impl Signals {
    /// A signal that was ignored when the program started stays ignored: `nohup` relies on that.
    #[cfg(unix)]
    pub fn listen() -> io::Result<Signals> {
        use tokio::signal::unix::{SignalKind, signal};
        let numbers = [libc::SIGTERM, libc::SIGINT, libc::SIGHUP, libc::SIGQUIT];
        let listeners = numbers.into_iter().filter(|&number| !is_ignored(number)).map(|number| {
            let mut signal = signal(SignalKind::from_raw(number))?;
            Ok(Box::new(move |context: &mut Context<'_>| signal.poll_recv(context)) as Listener)
        });
        listeners.collect::<io::Result<_>>().map(Signals)
    }

    /// On a closed console, a log-off or a shutdown, Windows ends the process as soon as the
    /// handler returns. Tokio's never does while there is a listener, which leaves the program the
    /// five seconds that Windows then waits.
    #[cfg(windows)]
    pub fn listen() -> io::Result<Signals> {
        use tokio::signal::windows::{ctrl_break, ctrl_c, ctrl_close, ctrl_logoff, ctrl_shutdown};
        let (mut interrupt, mut quit) = (ctrl_c()?, ctrl_break()?);
        let (mut close, mut logoff, mut shutdown) =
            (ctrl_close()?, ctrl_logoff()?, ctrl_shutdown()?);
        Ok(Signals(vec![
            Box::new(move |context| interrupt.poll_recv(context)),
            Box::new(move |context| quit.poll_recv(context)),
            Box::new(move |context| close.poll_recv(context)),
            Box::new(move |context| logoff.poll_recv(context)),
            Box::new(move |context| shutdown.poll_recv(context)),
        ]))
    }

    /// Safe to cancel in `select!`.
    pub async fn received(&mut self) {
        future::poll_fn(|context| {
            let has_come = self.0.iter_mut().any(|poll| poll(context).is_ready());
            if has_come { Poll::Ready(()) } else { Poll::Pending }
        })
        .await;
    }
}

#[cfg(unix)]
#[expect(unsafe_code)]
fn is_ignored(signal: libc::c_int) -> bool {
    // SAFETY: all zeros are a valid `sigaction`, and with no new action the call only fills it in.
    unsafe {
        let mut action: libc::sigaction = std::mem::zeroed();
        libc::sigaction(signal, std::ptr::null(), &mut action) == 0
            && action.sa_sigaction == libc::SIG_IGN
    }
}
