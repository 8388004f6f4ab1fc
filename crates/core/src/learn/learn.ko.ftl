# Translated by a language model.

learn-title = 오목 배우기
learn-again = 처음부터
learn-next = 다음
learn-play = 대국하기
learn-offline = wuziqi에 연결할 수 없습니다. 실행 중인지 확인해 주세요.

learn-five-title = 5목을 만들면 승리
learn-five-task = 흑으로 둡니다. 이기는 자리에 돌을 놓으세요.
learn-five-idea = 흑부터 시작해 흑과 백이 번갈아 빈 교차점에 돌을 놓습니다. 놓은 돌은 옮기거나 따내지 않습니다. 가로, 세로, 대각선 중 한 방향으로 돌 다섯 개를 먼저 빈틈없이 이으면 이깁니다. 자유룰에서는 여섯 개 이상도 승리이고, 표준룰에서는 정확히 다섯 개여야 합니다.
learn-four-title = 4는 반드시 막기
learn-four-task = 백이 한 수만 더 두면 5목입니다. 막으세요.
learn-four-idea = 4는 돌 하나를 더 놓으면 5목이 되는 줄로, 중간이 비어 있어도 마찬가지입니다. 내가 5목을 만들 수 있는 때가 아니면 바로 막아야 합니다. 그래서 내 4는 쓸모가 있습니다. 상대가 막을 수밖에 없어 다시 내 차례가 되기 때문입니다.
learn-open-four-title = 열린 4는 필승
learn-open-four-task = 열린 4를 만든 뒤 이기세요.
learn-open-four-idea = 열린 4는 돌 네 개가 이어지고 양 끝이 비어 있는 모양입니다. 상대는 한쪽밖에 막지 못하므로 반대쪽에 두면 5목이 됩니다.
learn-open-three-title = 열린 3 막기
learn-open-three-task = 백에게 열린 3이 있습니다. 막으세요.
learn-open-three-idea = 열린 3은 돌 하나를 더 놓으면 열린 4가 되는 줄입니다. 그때는 이미 늦으니 지금 막아야 합니다. ●●·●처럼 한 칸 띈 3도 똑같이 위험합니다. 초보자는 대개 열린 3을 못 보고 집니다.
learn-four-three-title = 4·3 만들기
learn-four-three-task = 백에게 열린 3이 있지만 흑이 더 빠릅니다. 이겨 보세요.
learn-four-three-idea = 위협이 하나뿐이면 막히고 맙니다. 이기려면 한 수로 두 가지 위협을 만들어야 합니다. 4·3은 4와 열린 3을 한꺼번에 만드는 수입니다. 상대가 4를 막는 사이, 남은 열린 3을 열린 4로 만들면 됩니다.
learn-fouls-title = 렌주의 금수
learn-fouls-task = 흑이 둘 수 없는 자리 세 곳을 찾으세요.
learn-fouls-idea = 먼저 두는 쪽이 크게 유리하므로 렌주에서는 흑에게 세 가지를 금지합니다. 한 수로 열린 3을 둘 만드는 3·3, 4를 둘 만드는 4·4, 여섯 개 이상을 잇는 장목입니다. 4·3은 둘 수 있고, 정확히 5목이 되면 언제나 이깁니다. 백에게는 금수가 없습니다.

learn-going = 좋습니다.
learn-missed = 그 자리가 아닙니다. 다른 곳에 둬 보세요.
learn-done = 잘했습니다!
learn-found = { $all }곳 중 { $found }곳을 찾았습니다.
learn-makes = { $point }에 두면 { $shape } 만듭니다.
learn-blocks = { $point }에 두면 { $shape } 공격을 막습니다.
learn-idle = { $point } 자리는 공격도 방어도 되지 않습니다.
learn-allowed = { $point }에는 둘 수 있습니다.
learn-white-makes = 백이 { $point }에 두어 { $shape } 만듭니다.
learn-white-blocks = 백이 { $point }에 두어 막습니다.
learn-keeps = 아직 { $shape } 가지고 있습니다. 계속 두세요.
