# Translated by a language model.

review-mark-inaccuracy = неточность
review-mark-mistake = ошибка
review-mark-blunder = грубая ошибка
review-mark-missed-win = упущенный выигрыш
review-title-move = Ход { $number }: { $color } играют { $move }
review-title-opening = Ход { $number }: дебютный камень { $move }
review-title-pass = Ход { $number }: { $color } пасуют
review-title-inaccuracy = Ход { $number }: { $who ->
    [you] вы
   *[other] { $color }
} неточно сыграли { $move }
review-title-mistake = Ход { $number }: { $who ->
    [you] вы
   *[other] { $color }
} ошиблись, сыграв { $move }
review-title-blunder = Ход { $number }: { $who ->
    [you] вы
   *[other] { $color }
} грубо ошиблись, сыграв { $move }
review-title-missed-win = Ход { $number }: { $who ->
    [you] вы
   *[other] { $color }
} могли форсированно выиграть
review-title-win-to-loss = Ход { $number }: { $who ->
    [you] вы
   *[other] { $color }
} сыграли { $move }, не заметив угрозу
review-title-last-defence = Ход { $number }: { $who ->
    [you] вы
   *[other] { $color }
} упустили последнюю защиту
review-between-sentences = {" "}
review-opening = Камни, поставленные по дебютному регламенту, не оцениваются.
review-makes = Ход { $move } строит { $threat }.
review-blocks = Ходом { $move } закрыта { $threat }.
review-unanswered = Сыграно { $move }, и { $threat } осталась без ответа.
review-cannot-block = { $color } не могут закрыться на { $point }, там фол: { $foul }.
review-fouled = Ход { $move } — фол, он сразу проигрывает: { $foul }.
review-allows-win = После хода { $move } { $who ->
    [you] вы форсированно выигрываете
   *[other] { $color } форсированно выигрывают
}.
review-had-win = До хода { $move } { $who ->
    [you] вы
   *[other] { $color }
} могли форсированно выиграть.
review-keeps-win = { $who ->
    [you] У вас здесь
   *[other] { $color } имеют здесь
} форсированный выигрыш.
review-could-finish = Форсированный выигрыш сохраняется, но ход { $point } сразу закончил бы партию.
review-already-lost = { $other } форсированно выигрывали при любом ходе.
review-drawn = После хода { $move } при лучшей игре будет ничья.
review-win-at-once = Ход { $point } строит { $threat }.
review-win-fours = Ход { $point } начинает серию четвёрок, которую { $other } не могут остановить.
review-win-threats = Ход { $point } начинает серию угроз, которую { $other } не могут остановить.
review-win-quiet = Ход { $point } выглядит тихим, но после него { $other } не могут защититься.
review-win-block = Ход { $point } закрывает угрозу, и после него { $other } не могут защититься.
review-win-ending = В итоге ход { $point } строит { $threat }.
review-win-trap = { $color } в этом варианте не могут закрыться на { $point }, там фол: { $foul }.
review-last-defence = Последняя защита была здесь: { $points }. Все остальные ходы форсированно проигрывают.
review-defence = Насколько видит движок, защититься можно было ходом { $points }.
review-win-gone = После хода { $move } движок не находит выигрыша; по его оценке, { $who ->
    [you] у вас
   *[other] { $color } имеют
} { $chance }% шансов.
review-prefers = Движок предпочитает { $point }.
review-prefers-making = Движок предпочитает { $point }: этот ход строит { $threat }.
review-prefers-blocking = Движок предпочитает { $point }: так закрывается { $threat }.
review-odds = По его оценке, тогда { $who ->
    [you] вы
   *[other] { $color }
} имели бы { $chance }% шансов.
review-odds-both = По его оценке, тогда { $who ->
    [you] вы
   *[other] { $color }
} имели бы { $chance }% шансов, а после хода { $move } — { $achieved }%.
review-expects = В ответ он ожидает { $point }.
review-expects-threat = В ответ он ожидает { $point }: этот ход строит { $threat }.
review-name = Разбор
review-moments = Решающие моменты
review-no-moves = В этой партии нет ходов для разбора.
review-no-moments = Движок не нашёл ошибок в этой партии.
review-chances = { $color }: шансы
review-first-pass = Идёт разбор…
review-deepening = Углублённый анализ решающих моментов…
review-failed = В движке произошёл сбой, разбор не завершён.
review-unfinished = Разбор не завершён: оценки ходов могут быть неполными или измениться.
review-line = Вариант: { $moves }
review-barred-pass = пас (закрыться на { $point } нельзя: фол)
review-marked-move = { $color } { $move }: { $mark }, с { $before }% до { $after }%; лучше: { $best }
review-marked = Отмеченные ходы
review-chances-are = { $color }: шансы { $chance }%
review-game = Партия { $number }: { $black } — { $white }
review-more-games = В файле есть и другие партии, они идут следом. Выбрать одну можно с помощью --game.
review-start = Начало партии
review-try-again = Переиграть
review-why-not = А если сюда?
review-next-mistake = След. ошибка
review-next-moment = След. момент
review-back = К разбору
review-back-to-game = К партии
review-export = Экспорт
review-export-unfinished = Экспорт как есть
review-export-tip = Скачать партию с этим разбором в формате SGF
review-line-label = Пройти вариант по ходам
review-step = Ход
review-step-line = Вариант
review-sentence = След. замечание
review-plain-invite = Введите «разбор», чтобы увидеть, где решилась партия.
review-not-over = Разобрать партию можно после её окончания.
review-not-saved = Этой партии нет в библиотеке, поэтому разобрать её нельзя.
