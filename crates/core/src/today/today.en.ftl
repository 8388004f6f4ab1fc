### A day's practice.

today-title = Today
today-streak = Streak: { $count } { $count ->
    [one] day
   *[other] days
}
today-no-streak = Solve a puzzle to start a streak.
today-keep-streak = Practise today to keep it.
today-daily = Daily puzzle
today-solve = Solve it
today-done = Done
today-repeats = Repeats
today-due = { $count } due now
today-drill = Drill: { $theme }
today-weakest = Your weakest theme
today-best = Your best: { $count }
today-course = The course
