# Translated by a language model.

seat-you = Вы
seat-computer = Компьютер
seat-black-mark = Игрок X
seat-white-mark = Игрок O
seat-level = уровень { $level }
preset-custom = Своя игра
status-turn = { $color } ходят
status-your-turn = Ваш ход ({ $color })
status-thinking = { $color } думают…
hint = Совет: { $move }
hint-thinking = Ищем хороший ход…
draw-offered = { $color } предлагают ничью.
notice-draw-declined = Предложение ничьей отклонено.
notice-search-failed = Компьютер не нашёл хода. Попросите его ещё раз.
action-undo = Назад
action-redo = Вперёд
action-hint = Совет
action-pass = Пас
action-move-now = Поторопить
action-resign = Сдаться
action-accept = Принять
action-decline = Отклонить
action-play-again = Ещё партию
action-close = Закрыть
refusal-occupied = Пункт { $point } уже занят.
refusal-off-board = Это за пределами доски.
refusal-game-over = Партия окончена.
refusal-not-your-turn = Сейчас не ваш ход.
refusal-pass-not-allowed = Пасовать можно только в рэндзю.
refusal-pass-too-early = На первых трёх ходах пасовать нельзя.
refusal-nothing-to-undo = Нет хода, который можно взять назад.
refusal-nothing-to-redo = Нет хода, который можно повторить.
refusal-not-thinking = Сейчас не ход компьютера.
refusal-draw-already-offered = Ничья уже предложена.
refusal-no-draw-offer = Ничью никто не предлагал.
refusal-not-playing = За обе стороны играет компьютер.
refusal-table-closed = Эта партия закрыта.
opening-label = Дебют
opening-title = Дебют: { $title }
opening-player-1 = Игрок 1
opening-player-2 = Игрок 2
opening-turn = { $who }: нужно { $task }
opening-your-turn = Вам нужно { $task }
opening-thinking = { $who }: нужно { $task }…
opening-balancing = Ищем равную позицию…
opening-stone-black = чёрный
opening-stone-white = белый
opening-do-place = поставить { $number }-й камень ({ $color })
opening-do-choose = выбрать цвет
opening-do-count = назвать число пятых ходов
opening-do-offer = предложить пятый ход ({ $offer } из { $count })
opening-do-keep = оставить один пятый ход
opening-sentences = { $first } { $second }
opening-area-anywhere = Камень можно ставить куда угодно.
opening-area-center = Камень ставится в центр доски.
opening-area-within = Камень ставится в центральном квадрате { $side }×{ $side }.
opening-area-outside = Камень ставится вне центрального квадрата { $side }×{ $side }.
opening-how-propose = Один игрок ставит ещё { $left } { $left ->
    [one] камень
    [few] камня
   *[other] камней
}, а другой выбирает цвет, поэтому лучше строить равную позицию.
opening-how-propose-last = Затем другой игрок выбирает цвет, поэтому лучше строить равную позицию.
opening-how-place-before-offers = { $count ->
    [1] { $black } затем предложат один пятый ход.
    [few] { $black } затем предложат { $count } пятых хода, а { $white } оставят один.
   *[other] { $black } затем предложат { $count } пятых ходов, а { $white } оставят один.
}
opening-how-choose = Камни остаются на местах, дальше ходят { $next }.
opening-how-choose-or-add = Дальше ходят { $next }. Если добавить два камня, выбор перейдёт к начавшему партию.
opening-how-choose-or-offer = { $black } делают 5-й ход, и соперник снова может сменить цвет. Или { $black } без смены цвета предлагают десять пятых ходов, а { $white } оставляют один.
opening-how-choose-before-offers = Дальше ходят { $next }. { $count ->
    [1] { $black } предложат один пятый ход.
    [few] { $black } предложат { $count } пятых хода, а { $white } оставят один.
   *[other] { $black } предложат { $count } пятых ходов, а { $white } оставят один.
}
opening-how-count = { $black } предложат столько пятых ходов, а { $white } оставят слабейший: чем их больше, тем сильнее рискуют { $black }. Но сначала другой игрок выберет цвет.
opening-how-offer = { $white } оставят один из предложенных пятых ходов. Симметричных среди них быть не должно.
opening-how-keep = { $count ->
    [1] Предложен только { $points }. Выберите его, и { $black } сделают этот 5-й ход.
   *[other] { $black } сделают тот 5-й ход, который будет выбран, поэтому выбирайте слабейший: { $points }
}
opening-take = Взять { $color }
opening-add-two = Ещё два камня
opening-offer-ten = Десять пятых
opening-placed = { $who }: поставлен камень { $point } ({ $color }).
opening-took = { $who }: выбраны { $what }.
opening-added = { $who }: решено добавить два камня.
opening-chose-ten = { $who }: решено предложить десять пятых ходов.
opening-counted = { $who }: число пятых ходов — { $what }.
opening-offered = { $who }: предложен ход { $what }.
opening-not-there = Сюда нельзя.
opening-symmetric = { $point } — тот же ход, что и { $offer }: они совпадают при повороте или отражении позиции. Предложите другой.
opening-already-offered = Этот ход уже предложен.
opening-not-offered = Выберите один из предложенных ходов.
opening-choose-first = Ставить камень пока рано: сначала сделайте выбор.
opening-no-such-choice = Сейчас это выбрать нельзя.
opening-no-pass = В дебюте пасовать нельзя.
opening-name = { $code ->
    [D1] 1-й вертикальный
    [D2] 2-й вертикальный
    [D3] 3-й вертикальный
    [D4] 4-й вертикальный
    [D5] 5-й вертикальный
    [D6] 6-й вертикальный
    [D7] 7-й вертикальный
    [D8] 8-й вертикальный
    [D9] 9-й вертикальный
    [D10] 10-й вертикальный
    [D11] 11-й вертикальный
    [D12] 12-й вертикальный
    [D13] 13-й вертикальный
    [I1] 1-й диагональный
    [I2] 2-й диагональный
    [I3] 3-й диагональный
    [I4] 4-й диагональный
    [I5] 5-й диагональный
    [I6] 6-й диагональный
    [I7] 7-й диагональный
    [I8] 8-й диагональный
    [I9] 9-й диагональный
    [I10] 10-й диагональный
    [I11] 11-й диагональный
    [I12] 12-й диагональный
    [I13] 13-й диагональный
   *[other] { $name }
} ({ $code })
web-no-moves = Ходов пока нет
web-player-black = Игрок 1
web-player-white = Игрок 2
web-place-at = Поставить на { $point }
web-taken-back = Ход взят назад.
web-draw = Ничья
web-restart = Заново
web-keep-playing = Играть дальше
web-ask-resign = Сдать партию?
web-ask-resign-as = { $who }: сдать партию?
web-you-won = Вы победили!
web-you-lost = Вы проиграли
web-share = Поделиться
web-no-picture = Не удалось создать картинку. Повторите.
web-ask-restart = Оставить эту партию и начать заново?
web-ask-close = Закрыть неоконченную партию?
web-too-many-sockets = Эта партия открыта в слишком многих окнах.
web-key-space = Пробел
web-key-move = курсор
web-key-place = поставить
web-key-center = в центр
web-key-undo = назад
web-key-hint = совет
aid-threats = Показывать тройки и четвёрки
aid-threat = { $color }: { $threat }
aid-threats-key = угрозы
aid-run-won = Уже { $count } { $count ->
    [one] победа
    [few] победы
   *[other] побед
} подряд на этом уровне.
aid-run-lost = Уже { $count } { $count ->
    [one] поражение
    [few] поражения
   *[other] поражений
} подряд на этом уровне.
aid-try-level = На уровень { $level }
aid-after-ending = { $ending } { $run }
aid-no-computer = Это партия не с компьютером.
ask-resign = Сдать партию?
ask-restart = Оставить эту партию и начать заново?
