# Translated by a language model.

aid-hint = Совет: { $move }. { $reason }
aid-hint-wins = Этот ход выигрывает партию.
aid-hint-forces = Этот ход строит { $shape } и форсированно выигрывает.
aid-hint-forces-quietly = С этого хода начинается форсированный выигрыш.
aid-hint-blocks = Так закрывается { $shape }.
aid-hint-lost = { $opponent } имеют форсированный выигрыш, но могут его не найти.
aid-hint-prevents = Это защита от форсированного выигрыша, который { $opponent } могли начать с { $point }.
aid-hint-makes = Этот ход строит { $shape }, на которую придётся ответить.
aid-hint-draws = Этот ход удерживает ничью: при лучшей игре никто не выиграет.
aid-hint-denies = Этот ход занимает пункт, где { $opponent } могли построить { $shape }.
aid-hint-prepares = Этот ход готовит { $shape } на { $point }.
aid-hint-estimate = Это выбор компьютера: здесь ничего не доказано.
