# Translated by a language model.

study-heading = Доска анализа
study-loading = Загрузка…
study-no-such-game = Эта партия удалена или относится к другому браузеру.
study-unread = Не удаётся прочитать библиотеку: { $cause }
study-continue = Продолжить
study-review = Разбор
study-more = Ещё
study-keys = ← → листают ходы, ↑ ↓ меняют вариант. Shift со стрелкой включает курсор на доске, а пробел ставит камень.
study-no-moves = Делайте ходы за обе стороны или вставьте запись партии.
study-main-line = главный вариант
study-has-comment = есть комментарий
study-comment = Комментарий к позиции
study-promote = Сделать главным
study-delete = Удалить ход
study-deleted = { $count ->
    [1] Ход удалён. Кнопка «Отменить» вернёт его.
   *[other] Удалено ходов: { $count }. Кнопка «Отменить» вернёт их.
}
study-undo = Отменить
study-redo = Вернуть
study-game-stays = Ходы сыгранной партии не меняются. Чтобы изменить их, сохраните её как анализ.
study-left-game = Это новая доска. Сама партия осталась без изменений.
study-text-too-long = Слишком длинный текст: предел — { $limit } { $limit ->
    [one] символ
    [few] символа
   *[other] символов
}.
study-bad-move = Ход { $number } ({ $move }) невозможен. { $why }
study-bad-stone = Нельзя поставить камень на { $point }. { $why }
study-two-winners = Выигрышный ряд есть у обеих сторон. Уберите один камень.
study-bad-position = «{ $found }» не похоже на запись позиции. Пишите ходы так: h8i9j10.
study-engine = Движок
study-chances = { $color }: шансы на победу · глубина { $depth }
study-wins-in = выигрыш в { $moves } { $moves ->
    [one] ход
    [few] хода
   *[other] ходов
}
study-loses-in = проигрыш в { $moves } { $moves ->
    [one] ход
    [few] хода
   *[other] ходов
}
study-find-win = Найти выигрыш
study-solving = Поиск форсированного выигрыша…
study-add-line = Добавить вариант
study-found-win = { $color } форсированно выигрывают. Доказано.
study-found-loss = { $color } выиграть не могут: форсированно выигрывают { $other }. Доказано.
study-found-draw = { $color } выиграть не могут: при лучшей игре будет ничья. Доказано.
study-found-no-win = { $color } не имеют форсированного выигрыша. Доказано.
study-found-no-threats = { $color } не имеют выигрыша серией троек и четвёрок. Более долгий выигрыш не исключён.
study-found-nothing = За отведённое время ничего не найдено. Возможно, выигрыш всё же есть.
study-save = Сохранить как анализ
study-saving = Сохранение…
study-saved = Сохранено
study-of-game = Анализ: { $game }
study-kept-for-now = Хранится, пока работает wuziqi
study-rename = Назвать анализ
study-title = Название
study-versions = Прежние версии
study-versions-note = Каждая хранится 30 дней. Возврат к прежней версии можно отменить.
study-no-versions = Прежних версий нет.
study-version-gone = Эта версия больше не хранится.
study-play-from-here = Играть отсюда
study-you-play = Ваш цвет
study-set-up = Расставить позицию
study-set-up-help = Выберите пункт, чтобы поставить или убрать камень.
study-set-up-place = Ставить
study-set-up-turn = Чей ход
study-finish-set-up = Перед вставкой нажмите «Готово» или «Отмена».
study-clear = Очистить
study-cancel = Отмена
study-done = Готово
study-open = Открыть
study-new-board = Другая доска или правила
study-keep-stones = Оставить камни
study-paste = Вставить запись
study-paste-help = Ходы, SGF или любая другая текстовая запись
study-paste-too-long = Слишком много для вставки: предел — 1 МБ. Импортируйте текст на странице «Партии».
study-paste-more-games = Это первая из нескольких партий. Чтобы сохранить все, импортируйте текст на странице «Партии».
study-labels = Метки и оценки
study-label-help = Выберите пункт, чтобы поставить или снять метку:
study-mark = Оценка последнего хода
study-copy = Копировать ходы
study-copied = Скопировано:
study-edited-meanwhile = Анализ изменили в другом окне. Повторите.
study-transform = Поворот, отражение, сдвиг
study-rotate = Повернуть
study-mirror = Отразить
study-left = Влево
study-up = Вверх
study-down = Вниз
study-right = Вправо
study-cannot-move = Камень или метка окажется за доской, либо изменится игра.
