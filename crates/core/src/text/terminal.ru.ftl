# Translated by a language model.

words-solution = решение ответ
words-retry = заново
words-next = дальше далее пропустить
words-say = чат сказать
words-mute = тихо заглушить
words-claim = победа забрать
words-review = разбор
menu-tagline = Пять в ряд — с другом или с компьютером
menu-game = Игра
menu-rule = Правила
menu-size = Доска
menu-height = высота
menu-connect = В ряд
menu-across = гориз.
menu-up = верт.
menu-rising = восх.
menu-falling = нисх.
menu-opponent = Соперник
menu-computer = Компьютер
menu-friend = Друг
menu-level = Уровень
menu-color = Вы играете
menu-moves-first = { $color }, первый ход
menu-clock = Часы
menu-language = Язык
menu-start = Начать
menu-browser = Игра в браузере: wuziqi serve
key-space = Пробел
key-backspace = Bksp
help-choose = Выбрать
help-change = Изменить
help-move = Курсор
help-place = Поставить
help-center = В центр
help-draw = Ничья
help-restart = Новая партия
help-menu = Меню
help-quit = Выход
help-keys = Клавиши
screen-moves = Ходы
screen-too-small = Пожалуйста, увеличьте окно.
screen-yes = Да
screen-no = Нет
ask-again = Сыграть ещё?
ask-leave = Партия не сохранена. Выйти из неё?
plain-welcome = wuziqi: введите номер, нажмите Enter для выбора по умолчанию или сразу сделайте ход, например h8.
plain-choose = Выберите 1-{ $last } [1]:
plain-ask-size = Размер доски, от 3 до 26, например 19 или 12x9 [15]:
plain-ask-connect = Сколько в ряд, от 3 до 6, например 4 или 4,5,5,5 [5]:
plain-ask-level = Уровень, от 0 (наугад) до 10 (сильнейший) [5]:
plain-intro = Введите строку, затем столбец, или сразу пункт, например { $point }. Список команд — «помощь».
plain-ask-row = { $status }. Строка (1-{ $last }):
plain-ask-column = Столбец (1-{ $last } или a-{ $letter }):
plain-ask-again = Сыграть ещё? (y/n)
plain-ask-draw = { $color }, вы согласны? (y/n)
plain-no-row = Это за пределами доски: строки идут от 1 до { $last }.
plain-no-column = Это за пределами доски: столбцы идут от 1 до { $last } или от a до { $letter }.
plain-unknown = «{ $typed }» — не ответ на этот вопрос.
plain-empty = Ничего не введено.
plain-too-long = Введено слишком много символов.
plain-not-text = Введённый текст не в кодировке UTF-8.
plain-forbidden = Фолы (!): { $points }
plain-foul-lines = Ряды: { $lines }
plain-help =
    h3, 3 8 или 3,8  поставить камень: строка 3, столбец 8 (h)
    назад, вперёд    взять ход назад или повторить его
    совет            попросить компьютер подсказать ход
    угрозы           называть тройки и четвёрки каждый ход или нет
    ходи             поторопить компьютер с ходом
    пас              пропустить ход (только в рэндзю)
    ничья, сдаться   предложить ничью или сдать партию
    разбор           после партии показать, где она решилась
    новая            начать новую партию
    доска            показать правила, доску и часы
    язык             сменить язык: lang en, zh-Hans, zh-Hant, ja, ko, vi, ru
    выход            выйти
words-undo = назад отменить
words-redo = вперёд вперед
words-hint = совет подсказка
words-pass = пас
words-now = ходи поторопить
words-resign = сдаться сдаюсь
words-draw = ничья
words-again = новая ещё еще новаяпартия
words-yes = да принять
words-no = нет отклонить
words-language = язык
words-board = доска
words-help = помощь справка
words-quit = выход выйти
opening-ask-choice = { $status } (1-{ $last }):
opening-legend-allowed = Разрешённые пункты: *
opening-legend-excluded = Недоступные пункты: #
opening-legend-offers = Предложены (?): { $points }
saving-again = Партия снова сохраняется.
saving-none-unfinished = нет неоконченной партии, которую можно продолжить
saving-not-played = в библиотеке нет сыгранной здесь партии { $game }
plain-continue = Введите «продолжить», чтобы вернуться к последней партии: { $game }
words-continue = продолжить
aid-threats-help = Угрозы
aid-threats-on = Показ троек и четвёрок включён.
aid-threats-off = Показ троек и четвёрок выключен.
words-threats = угрозы
aid-try-level-plain = Введите «уровень», чтобы сыграть на уровне { $level }.
aid-no-suggestion = Другой уровень пока не предлагался.
words-level = уровень
help-type = Ввести пункт
screen-typed-point = Пункт: { $point }
