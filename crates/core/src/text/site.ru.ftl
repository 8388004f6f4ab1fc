# Translated by a language model.

web-settings = Настройки
web-menu = Меню
web-language = Язык
web-translated-by-model = Этот перевод сделан языковой моделью.
web-scheme = Тема
web-scheme-system = Авто
web-scheme-light = Светлая
web-scheme-dark = Тёмная
web-theme-wood = Дерево
web-theme-paper = Бумага
web-theme-celadon = Мята
web-stones = Камни
web-stones-polished = Глянец
web-stones-flat = Плоские
web-stones-jade = Нефрит
web-setting-numbers = Номера ходов
web-setting-sound = Звук камней
web-setting-vibration = Вибрация
web-setting-confirm = Подтверждать ходы на сенсорном экране
web-new-game = Новая партия
web-close-game = Закрыть партию
web-not-found = Здесь ничего нет
web-no-such-page = По этому адресу нет страницы.
web-bad-request = В адресе или форме что-то не распознано. Проверьте ссылку или начните заново с главной страницы.
web-no-such-game = Эта партия закрыта, удалена или относится к другому браузеру.
web-size = Доска (19 или 12x9)
web-connect = В ряд (5 или 4,5,5,5)
web-rule = Правила
web-level = Уровень
web-play = Играть
web-resume = Продолжить
web-change = Изменить
web-unreachable = Нет связи с wuziqi. Проверьте, запущена ли программа, и повторите.
web-continue = Продолжить: { $pairing }
web-move-count = { $count } { $count ->
    [one] ход
    [few] хода
   *[other] ходов
}
web-server-full = На сервере нет места для ещё одной партии. Попробуйте позже.
web-board = Доска
web-tap-again = Коснитесь ещё раз
web-moves = Ходы
web-won = победа
web-forbidden = фол
web-offline = Нет связи с wuziqi. Программа ещё запущена? Подключаемся снова…
site-sections = Разделы
site-play = Игра
site-games = Партии
site-analyse = Анализ
site-puzzles = Задачи
site-learn = Уроки
site-step-first = В начало
site-step-back = Предыдущий ход
site-step-forward = Следующий ход
site-step-last = В конец
