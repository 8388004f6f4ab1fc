# Translated by a language model.

puzzle-title = Задача { $id }
puzzle-title-own = Из вашей партии
puzzle-title-reviewed = Из разобранной партии
puzzle-grade = Сложность { $grade }
puzzle-short = Выигрыш в { $count } { $count ->
    [one] ход
    [few] хода
   *[other] ходов
}
puzzle-fours = Выигрыш в { $count } { $count ->
    [one] ход
    [few] хода
   *[other] ходов
} серией четвёрок
puzzle-threats = Выигрыш в { $count } { $count ->
    [one] ход
    [few] хода
   *[other] ходов
} тройками и четвёрками
puzzle-defence = { $count ->
    [1] Найдите единственную защиту
    [one] Найдите одну из { $count } защиты
   *[other] Найдите одну из { $count } защит
}
puzzle-source = Партия { $id }: { $game } · { $number }-м ходом был { $move }
puzzle-own-grade = Ваша сложность: { $grade } из { $last }
puzzle-tally = Решено: { $solved }{ $returning ->
    [0] {""}
   *[other] {" "}· на повтор: { $returning }
}
puzzle-returning = Эта задача вернулась: попробуйте ещё раз.
puzzle-back-in-minutes = Задача вернётся через { $count } { $count ->
    [one] минуту
    [few] минуты
   *[other] минут
}.
puzzle-back-in-hours = Задача вернётся через { $count } { $count ->
    [one] час
    [few] часа
   *[other] часов
}.
puzzle-back-in-days = Задача вернётся через { $count } { $count ->
    [one] день
    [few] дня
   *[other] дней
}.
puzzle-next = Следующая
puzzle-skip = Пропустить
puzzle-choose = Выбор задач
puzzle-choose-grade = Сложность
puzzle-choose-topic = Тип
puzzle-choose-rule = Правила
puzzle-at-my-grade = Моя
puzzle-any = Все
puzzle-topic-fours = Четвёрки
puzzle-topic-threats = Тройки и четвёрки
puzzle-topic-defence = Защита
puzzle-topic-mine = Из моих партий
puzzle-none = Подходящих задач нет.
puzzle-none-own = Подходящих задач из ваших партий нет. Разберите партию, и упущенные в ней выигрыши и защиты станут задачами.
puzzle-no-such = Такой задачи нет.
puzzle-bad-choice = Задач, указанных в этом адресе, не существует. Проверьте kind, grade (от 1 до 5), theme и rule.
puzzle-all = Любая задача
puzzle-intro = Введите пункт, например h8. Список команд — «помощь».
puzzle-ask-move = Ваш ход ({ $mark }):
puzzle-ask-next = Ещё задачу? (y/n)
puzzle-ask-retry = Введите «назад», «заново», «решение» или «дальше»:
puzzle-help =
    h3, 3 8 или 3,8  поставить камень: строка 3, столбец 8 (h)
    совет            намёк; спросите ещё раз, чтобы узнать ход
    решение          показать ответ
    назад, заново    взять ход назад или начать задачу заново
    дальше           перейти к другой задаче
    доска            показать задачу и доску
    язык             сменить язык: lang en, lang zh-Hans, lang zh-Hant
    выход            выйти
theme-open-four = Открытая четвёрка
theme-four-three = Вилка 4×3
theme-double-three = Вилка 3×3
theme-double-four = Вилка 4×4
theme-race = Гонка
theme-continuous-fours = Серия четвёрок
theme-continuous-threats = Тройки и четвёрки
theme-counter-four = Встречная четвёрка
theme-forced-foul = Ловля на фол
theme-quiet-move = Тихий ход
theme-block-three = Защита от тройки
theme-right-end = Нужная сторона
theme-hidden-threat = Скрытая угроза
puzzle-about = { $themes } · рейтинг { $rating }
puzzle-rating = Рейтинг в задачах: { $rating }
puzzle-choose-theme = Тема
puzzle-my-rule = Мои
