# Translated by a language model.

games-count = { $count } { $count ->
    [one] партия
    [few] партии
   *[other] партий
}
games-connect = { $game }, { $connect } в ряд
games-no-result = Без результата
games-untitled = Анализ без названия
games-continue = Продолжить
games-review = Разбор
games-empty = Партий пока нет
games-empty-advice = Здесь хранятся все ваши партии. Можно также перетащить на эту страницу файлы с партиями или вставить ходы.
games-list-empty = Библиотека пуста. Сыграйте партию или добавьте готовые командой `wuziqi games import FILE`.
games-saving-turned-off = Сохранение отключено.
games-only-for-now = Новые партии, импорт и удаления сохраняются, только пока работает wuziqi. Экспортируйте то, что хотите оставить.
games-waiting = wuziqi продолжает попытки. Партии, которые ждут сохранения, тем временем попадают в экспорт и резервную копию.
games-library-failed = Библиотека недоступна: { $cause }.
games-no-such-game = В вашей библиотеке нет такой партии.
games-offline = Нет связи с wuziqi. Программа ещё запущена?
games-column-id = Партия
games-column-date = Дата
games-column-black = Чёрные
games-column-white = Белые
games-column-result = Результат
games-column-moves = Ходы
games-column-game = Правила
games-column-title = Название
games-column-level = Уровень
games-column-won = Победы
games-column-lost = Поражения
games-column-drawn = Ничьи
games-column-storage = Объём
games-column-games = Партии
games-column-visitor = Посетитель
games-scores = Против компьютера
games-scores-note = Завершённые партии, начатые с пустой доски.
games-no-scores = Вы ещё не закончили ни одной партии без подсказок на выбранном вами уровне. Рейтинговые партии идут в ваш ранг.
games-pages = Страницы
games-page = Стр. { $page } из { $pages }
games-page-first = Первая страница
games-page-back = Предыдущая страница
games-page-next = Следующая страница
games-page-last = Последняя страница
games-list-page = Страница { $page } из { $pages }, всего партий: { $total }. --page покажет другую страницу, а --all — все партии.
games-search = Имя, турнир, дата или файл
games-filters = Фильтры
games-any = Все
games-player = Имя игрока целиком
games-since = С даты
games-until = По дату
games-source = Источник
games-source-played = Игра здесь
games-source-online = Игра онлайн
games-source-imported = Импорт
games-source-study = Анализ
games-result-won = Победа
games-result-lost = Поражение
games-result-black = Победа чёрных
games-result-white = Победа белых
games-result-draw = Ничья
games-result-unfinished = Не окончена
games-no-match = Подходящих партий нет.
games-clear = Сбросить поиск
games-search-too-long = Запрос должен быть не длиннее { $count } { $count ->
    [one] символа
   *[other] символов
}.
games-bad-date = Пишите дату так: 2021-11-07, 2021-11 или 2021.
games-bad-level = Уровень — это число от 0 до 10.
games-bad-result = Возможные результаты: won, lost, black, white, draw или unfinished.
games-bad-source = Возможные источники: played, online, imported или study.
games-delete = Удалить
games-delete-all = { $count ->
    [1] Удалить эту партию
    [one] Удалить { $count } партию
    [few] Удалить { $count } партии
   *[other] Удалить { $count } партий
}
games-ask-delete = Удалить { $count } { $count ->
    [one] партию
    [few] партии
   *[other] партий
}?
games-deleted = Удалено: { games-count }.
games-deleted-cli = { games-deleted } В течение { $days } { $days ->
    [one] дня
   *[other] дней
} это можно отменить командой `wuziqi games restore`.
games-undo = Отменить
games-restore = Восстановить
games-restore-all = { $count ->
    [1] Восстановить эту партию
   *[other] Восстановить все ({ $count })
}
games-restored = Восстановлено: { games-count }.
games-bin = Удалённые партии
games-bin-note = Удалённую партию можно восстановить в течение { $days } { $days ->
    [one] дня
   *[other] дней
}, затем она стирается навсегда.
games-erased = { $count ->
    [1] Чтобы освободить место, самая старая из удалённых партий стёрта навсегда.
   *[other] Чтобы освободить место, самые старые из удалённых партий ({ $count }) стёрты навсегда.
}
games-bin-empty = Удалённых партий нет
games-back = Все партии
games-import = Импорт
games-import-title = Импорт партий
games-choose-files = Выбрать файлы
games-drop = или перетащите сюда файлы или папки
games-formats = SGF, Piskvork, RenLib, PlayOK, RenjuNet, Yixin, списки ходов или резервная копия wuziqi
games-paste = Или вставьте запись
games-pasted = Вставленный текст
games-add = Добавить
games-as-in-file = Как в файле
games-encoding = Кодировка
games-detect = Авто
games-bad-encoding = Такой кодировки нет.
games-importing = Идёт импорт
games-stop = Стоп
games-import-stopped = На этом импорт остановлен. Уже добавленные партии сохранены.
games-added = добавлено
games-known = уже в библиотеке
games-broken = не прочитано
games-unfit = Не хватило места для { $count } { $count ->
    [one] партии
   *[other] партий
}.
games-remarks = Ошибки и допущения
games-files = { $others ->
    [0] { $name }
   *[other] { $name } и ещё { $others }
}
games-imported = Добавлено партий: { $added }{ $known ->
    [0] {""}
   *[other] ; уже в библиотеке: { $known }
}{ $broken ->
    [0] {""}
   *[other] ; не прочитано: { $broken }
}.
games-export = Экспорт
games-format = Формат
games-format-sgf = SGF
games-format-psq = Piskvork (.psq)
games-format-moves = Ходы текстом
games-format-lib = RenLib (.lib)
games-format-svg = Диаграмма (SVG)
games-format-png = Диаграмма (PNG)
games-format-gif = Анимация (GIF)
games-bad-format = Доступные форматы: { $formats }.
games-checking = Проверяем, что сохранится в этом формате…
games-lossless = В этом формате ничего не потеряется.
games-download = Скачать
games-nothing-exported = Партий для экспорта нет, поэтому ничего не записано.
games-export-kept = Прежний экспорт не изменён, так как в новом не хватало бы партий. Укажите другой файл.
backup-download = Скачать резервную копию
backup-about = В резервной копии — все ваши партии, анализы, разборы и задачи. Чтобы восстановить их, импортируйте её.
backup-written = Записан файл { $file }.
backup-is-library = { $file } — это сама библиотека. Укажите другой файл.
backup-needs-force = Файл { $file } уже существует. Укажите другой или добавьте --force, чтобы заменить его.
backup-damaged = Файл повреждён и прочитан, насколько это возможно. Обнаружено нечитаемых партий: { $count }.
visitors-none = Посетители ничего не сохраняли.
visitors-unknown = «{ $name }» не указывает на одного определённого посетителя. Их список выводит `wuziqi games visitors`.
visitors-removed = Данные посетителя { $name } удалены. Импорт файла { $file } вернёт их; чтобы стереть их окончательно, удалите этот файл.
saving-off = Не сохраняется: { $cause }.
saving-read-only = папка данных недоступна для записи
saving-disk-full = на диске нет места
saving-locked = библиотека занята другой программой
saving-damaged = файл библиотеки повреждён
saving-newer = библиотека создана более новой версией wuziqi
saving-failed = не удаётся записать библиотеку
saving-rescued = Библиотека была повреждена и отложена в файл { $file }. Перенесено партий в новую: { $rescued }. Обнаружено нечитаемых: { $lost }.
saving-read-around = Файл { $file } повреждён. Можно прочитать партий: { $rescued }. Обнаружено нечитаемых: { $lost }.
saving-pairing = { $black } — { $white }
saving-refused = браузер не даёт хранить данные (например, в приватном окне), поэтому партии пропадут вместе с этой страницей
games-color = Цвет
games-bad-color = Цвет — black или white.
games-reached = Только партии, в которых встретилась эта позиция.
games-any-position = Показать все
games-as-table = Таблицей
games-as-boards = Досками
games-choose-folder = Выбрать папку
