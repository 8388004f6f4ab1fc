# Translated by a language model.

room-online = По ссылке
room-play = Играть с другом онлайн
room-your-name = Ваше имя
room-default-maker = Хозяин
room-default-guest = Гость
room-continue = Онлайн, соперник: { $name }
room-invite = Отправьте другу эту ссылку
room-invite-about = С вами сыграет тот, кто первым сядет за доску. Остальные будут зрителями.
room-link = Ссылка на комнату
room-share = Поделиться
room-qr = QR-код ссылки
room-copy = Копировать
room-copied = Скопировано
room-other-links = В других сетях этого компьютера:
room-local-only = Пока ссылка работает только на этом компьютере.
room-open-network = Открыть для локальной сети
room-open-network-about = Тогда любой в вашей сети Wi-Fi сможет играть здесь, пока работает wuziqi. Ваши партии останутся только вашими.
room-no-network = Этот компьютер не подключён к локальной сети.
room-cannot-open = Сервер не может принимать подключения из сети: { $cause }
room-owner-only = Открыть сервер для сети может только его владелец.
room-invited = { $name } приглашает вас сыграть
room-sit = Сесть за доску
room-watch = Смотреть
room-close = Закрыть комнату
room-no-such-room = Такой комнаты нет. Возможно, её закрыли или ссылка неполная.
room-no-record = Запись появится только после окончания партии.
room-crowded = В этой комнате больше нет мест для зрителей.
room-unavailable = Сейчас не удаётся открыть комнату. Попробуйте чуть позже.
room-too-many = У вас уже максимум комнат с неоконченными партиями: { $limit }. Сначала доиграйте или закройте одну из них.
room-no-position = Партия в комнате начинается с пустой доски.
room-free-seat = Свободно
room-you = вы
room-away = не в сети
room-waiting = Ждём вашего друга
room-seat-is-free = Есть свободное место
room-their-turn = Ходит { $name } ({ $color })
room-watching = { $count } { $count ->
    [one] зритель
    [few] зрителя
   *[other] зрителей
}
room-paused = Часы стоят, пока не подключатся оба игрока.
room-undo = { $name } просит взять ход назад.
room-undo-you = Вы попросили взять ход назад.
room-draw = { $name } предлагает ничью.
room-draw-you = Вы предложили ничью.
room-rematch = { $name } предлагает реванш.
room-rematch-you = Вы предложили реванш.
room-absent = { $name } не в сети. Через { $seconds } { $seconds ->
    [one] секунду
    [few] секунды
   *[other] секунд
} вы сможете забрать победу.
room-can-claim = { $name } больше не в сети. Можно забрать победу или подождать.
room-claim = Забрать победу
room-rematch-action = Реванш
room-withdraw = Отозвать
room-back = В комнату
room-record = Скачать SGF
room-chat = Чат
room-message = Сообщение
room-send = Отправить
room-mute = Выкл. чат
room-unmute = Вкл. чат
room-muted = Чат выключен.
room-unmuted = Чат включён.
ending-abandonment = { $loser } покинули партию.
notice-undo-declined = Просьба взять ход назад отклонена.
notice-rematch-declined = Предложение реванша отклонено.
room-refusal-watching = В этой партии вы зритель.
room-refusal-seat-taken = Оба места заняты. Вы зритель.
room-refusal-not-free = Один из вас играет другую партию из лобби или покинул клуб.
room-refusal-no-opponent = Второе место ещё никто не занял.
room-refusal-not-in-room = В онлайн-партии это недоступно.
room-refusal-stale = Позиция уже изменилась. Взгляните на доску ещё раз.
room-refusal-already-asked = В этой позиции такой запрос уже был.
room-refusal-no-undo-request = Соперник не просил взять ход назад.
room-refusal-no-rematch-offer = Такого предложения реванша нет.
room-refusal-game-not-over = Реванш возможен только после окончания этой партии.
room-refusal-cannot-claim = Забрать победу можно, только если вы оба были за доской, а затем соперник отсутствовал достаточно долго.
room-refusal-bad-name = Имя должно быть не длиннее { $limit } { $limit ->
    [one] символа
   *[other] символов
}.
room-refusal-bad-chat = В сообщении должно быть от 1 до { $limit } { $limit ->
    [one] символа
   *[other] символов
}.
room-refusal-chat-too-fast = Вы пишете слишком часто. Подождите несколько секунд.
room-refusal-bad-id = Идентификатор команды слишком длинный.
room-refusal-offline = Нет связи с сервером. Подключаемся снова…
room-ask-leave = Выйти из комнаты? Ваши часы продолжат идти.
room-plain-intro = В комнате: «чат» и сообщение, «тихо» — выключить чат, «назад» — попросить взять ход назад, «победа» — забрать победу.
room-plain-ask-undo = Вы согласны? (y/n)
serve-shared = Адрес для друзей: { $origin }
serve-too-fast = Слишком много сообщений: предел — { $limit } в секунду.
serve-too-many-pages = У вас открыто слишком много таких страниц. Закройте одну и обновите эту.
serve-busy = На сервере слишком много посетителей. Попробуйте позже.
saving-over-quota = ваше место на этом сервере исчерпано
saving-server-full = хранилище этого сервера заполнено
serve-too-many-transfers = Дождитесь окончания других ваших операций импорта и экспорта.
room-needs-server = Для игры по ссылке нужен сервер, а это приложение работает только на вашем устройстве. Откройте ссылку от того, у кого запущен wuziqi, или играйте вдвоём на одном экране.
