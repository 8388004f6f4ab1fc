# Translated by a language model.

record-tally = { $count ->
    [1] { $remark }
   *[other] { $remark } (партий: { $count })
}
record-tally-others = Других замечаний: { $count }.
record-error = партия { $game }, { $place }: { $cause }
record-more-errors = ещё нечитаемых партий: { $count }
record-at-line = строка { $line }, столбец { $column }
record-at-byte = байт { $offset }
record-too-large = размер файла превышает предел в { $limit } МБ
record-too-many-moves = число ходов в партии превышает предел ({ $limit })
record-empty = в файле нет партий
record-no-moves = в партии нет ходов
record-lone-pairs = в каждой строке одна пара чисел: возможно, это ходы одной партии, но неясно, откуда ведётся отсчёт. Запишите ходы в виде h8 i9 или все смещения одного дебюта в одной строке
record-unknown-format = это не запись партии в известном формате (SGF, psq, rec, lib, pos, rif, sav, PlayOK, ходы вида h8i9 или список дебютов)
record-version = версия { $text } этого формата не поддерживается
record-truncated = запись партии обрывается
record-unexpected = «{ $text }» здесь быть не должно
record-not-a-point = «{ $text }» — не пункт доски
record-off-board = «{ $text }» — за пределами доски { $size }
record-occupied = пункт { $text } уже занят
record-bad-size = «{ $text }» — не размер доски от 3 до 26
record-late-setup = камни расставляются после первого хода, а запись этого не допускает
record-assumed-rule = Правила не указаны: выбран вариант «{ $choice }», { $basis }.
record-assumed-size = Размер доски не указан: выбран { $choice }, { $basis }.
record-basis-content = судя по содержимому файла
record-basis-name = судя по имени файла или папки
record-basis-moves = судя по ходам
record-basis-usual = как принято в этом формате
record-encoding = Текст прочитан в кодировке { $text }. Если имена искажены, выберите другую.
record-bad-text = Некоторые байты не соответствуют кодировке { $text } и показаны как �.
record-title = Текст «{ $text }» не похож на ходы и принят за название.
record-ignored = Текст «{ $text }» не распознан и пропущен.
record-one-game = В каждой строке один ход или пара ходов, и пункты не повторяются, поэтому всё прочитано как одна партия.
record-pass-added = Одна сторона ходит дважды подряд, поэтому между ходами вставлен пас.
record-bad-variations = { $count ->
    [1] Пропущен вариант с ошибкой: { $first }.
   *[other] Пропущено вариантов с ошибками: { $count }. Первый: { $first }.
}
record-played-on = Партия окончена до хода { $number }. Дальнейшие ходы оставлены в записи.
record-illegal = Ход { $number } ({ $move }) не разрешён правилами. Он оставлен в записи.
record-loss = Формат { $format } не сохраняет { $part }.
record-part-passes = пас, поэтому запись на нём обрывается
record-part-setup = начальную расстановку, поэтому её камни записаны как ходы
record-part-variations = варианты
record-part-comments = комментарии
record-part-labels = метки
record-part-marks = оценки ходов
record-part-times = время ходов
record-part-size = размер доски
record-part-rule = правила
record-part-players = имена игроков
record-part-result = результат
record-part-details = такие сведения, как турнир, дата и контроль времени
record-later-game = Формат { $format } показывает одну партию, поэтому следующая пропущена.
record-character = В кодировке файла нет символа «{ $character }» ({ $code }), поэтому он записан как «?».
record-picture = На картинке видны позиция и порядок ходов. Снова открыть её как партию нельзя.
record-unfit-game = Формат { $format } не поддерживает доску или начальную расстановку одной из партий, поэтому она пропущена.
record-separation = { $format ->
    [moves] Партии из одного-двух ходов без общих пунктов будут потом прочитаны как одна партия.
    [lib] Библиотека RenLib — это одно дерево, поэтому партии объединяются.
   *[other] Файл { $format } рассчитан на одну партию. Остальные записаны следом, но большинство программ откроет только первую.
}
