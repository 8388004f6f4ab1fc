# Translated by a language model.

level = { $level } · { $level ->
    [0] наугад
    [1] новичок
    [2] лёгкий
    [3] любитель
    [4] осторожный
    [5] уверенный
    [6] зоркий
    [7] упорный
    [8] сильный
    [9] очень сильный
   *[10] сильнейший
}
preset-gomoku = Гомоку
preset-standard = Стандарт
preset-renju = Рэндзю
preset-caro = Каро
preset-omok = Омок
preset-tic-tac-toe = Крестики-нолики
rule-freestyle = Свободные
rule-standard = Стандарт
rule-renju = Рэндзю
rule-caro = Каро
rule-caro-overline = Каро с длинным рядом
rule-omok = Омок
clock-none = Без часов
clock-control = { $minutes } мин + { $seconds } с
settings-bad-size = Укажите размер как 15 или 12x9, каждая сторона — от 3 до 26.
settings-bad-rule = Таких правил нет.
settings-bad-connect = Длина выигрышного ряда — от 3 до 6: укажите одно число или четыре, например 4,5,5,5.
settings-bad-player = Игрок — это человек или уровень от 0 до 10.
settings-bad-clock = Укажите время как 5m или 5m+3s: больше нуля и не больше 24h.
settings-renju-five = В рэндзю всегда играют до пяти в ряд.
settings-omok-five = В омок всегда играют до пяти в ряд.
settings-no-line-fits = Доска слишком мала для ряда такой длины.
count = { $count ->
    [3] три
    [4] четыре
    [5] пять
   *[6] шесть
}
rules-freestyle = выигрывают { $count } и более в ряд
rules-standard = выигрывают ровно { $count } в ряд
rules-renju = выигрывают { $count } в ряд; чёрным запрещены вилки 3×3, 4×4 и длинный ряд
rules-caro = выигрывают ровно { $count } в ряд, если ряд не закрыт с обеих сторон
rules-caro-overline = выигрывают { $count } в ряд, если ряд не закрыт с обеих сторон; длинный ряд выигрывает всегда
rules-omok = выигрывают ровно { $count } в ряд; вилка 3×3 запрещена обоим
rules-lengths = { $across } по горизонтали, { $up } по вертикали или { $rising } по диагонали
rules-lengths-four = { $across } по горизонтали, { $up } по вертикали, { $rising } по восходящей или { $falling } по нисходящей диагонали
rules-mixed = { $rule ->
   *[freestyle] выигрывают как минимум { $lengths }
    [standard] выигрывают ровно { $lengths }
    [caro] выигрывают ровно { $lengths }, если ряд не закрыт с обеих сторон
    [caro-overline] выигрывают { $lengths }, если ряд не закрыт с обеих сторон; длинный ряд выигрывает всегда
}
opening-free = Свободный
opening-pro = Pro
opening-long-pro = Long Pro
opening-swap = Swap
opening-swap2 = Swap2
opening-rif = RIF
opening-yamaguchi = Ямагучи
opening-soosyrv-8 = Соосырв-8
opening-taraguchi-10 = Тарагучи-10
opening-balanced = Равный
opening-about-free = Чёрные начинают с любого пункта.
opening-about-pro = Чёрные начинают в центре, а 3-й ход делают вне центрального квадрата 5 × 5.
opening-about-long-pro = Чёрные начинают в центре, а 3-й ход делают вне центрального квадрата 7 × 7.
opening-about-swap = Один игрок ставит три камня, другой выбирает цвет.
opening-about-swap2 = Один игрок ставит три камня. Другой выбирает цвет или добавляет ещё два и передаёт выбор первому.
opening-about-rif = Рэндзю: три камня и право смены цвета, затем чёрные предлагают два пятых хода, а белые оставляют один.
opening-about-yamaguchi = Рэндзю: как RIF, но число пятых ходов называет начинающий партию.
opening-about-soosyrv-8 = Рэндзю: право смены цвета после 3-го и 4-го ходов и до восьми пятых ходов на выбор.
opening-about-taraguchi-10 = Рэндзю: право смены цвета после каждого из первых пяти ходов или десять пятых ходов на выбор.
opening-about-balanced = Партия начинается с нескольких случайных камней, которые никому не дают перевеса.
opening-bad-rule = Такого дебютного регламента нет.
opening-needs-renju = Регламент «{ $rule }» применяется только в рэндзю.
opening-needs-room = Для регламента «{ $rule }» нужны доска не меньше 9 × 9 и игра до пяти или шести в ряд.
opening-needs-empty-board = Партия с дебютным регламентом начинается с пустой доски.
opening-menu-opens = Первым, ставите дебют
opening-menu-answers = Вторым
preset-tournament-gomoku = Турнирное гомоку
preset-tournament-renju = Турнирное рэндзю
web-about-tournament-gomoku = Ровно пять, Swap2
web-about-tournament-renju = Фолы, Тарагучи-10
web-game = Игра
web-about-gomoku = Пять и более в ряд
web-about-standard = Ровно пять, не шесть
web-about-renju = У чёрных есть фолы
web-about-caro = Пять, если не заперты
web-about-omok = Вилка 3×3 запрещена
web-about-tic-tac-toe = Три в ряд
web-about-custom = 19 × 19 или любая другая
web-connect-order = Четыре числа — это горизонталь, вертикаль, восходящая и нисходящая диагонали.
web-opponent = Соперник
web-friend = Вдвоём
web-clock = Часы
web-your-color = Вы играете
web-first = Первым
web-second = Вторым
web-random = Жребий
web-older-games = Начатые партии
web-too-many-games = У вас уже максимум открытых партий: { $limit }. Сначала доиграйте или закройте одну из них.
saving-bad-position = С этой позиции нельзя начать партию: { $cause }.
engines-unfit = Другой движок играет только пять в ряд, кроме омока, со свободным или равным началом.
engines-rival = Соперник
engines-thinking = { $name } думает…
engines-none = Других движков нет. Добавить: wuziqi engines add ПУТЬ
engines-added = Добавлен { $name }.
engines-unknown = { $name } нет в списке движков.
engines-hung = { $name } не ответил вовремя и остановлен.
engines-crashed = { $name } аварийно завершился или отказался от партии.
engines-cheated = { $name } сделал недопустимый ход и остановлен.
engines-game-kept = Партия сохранена: потребуйте ход, чтобы спросить снова.
