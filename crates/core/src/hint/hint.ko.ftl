# Translated by a language model.

aid-hint = 힌트: { $move }. { $reason }
aid-hint-wins = 바로 이기는 수입니다.
aid-hint-forces = { $shape } 만드는 필승의 수입니다.
aid-hint-forces-quietly = 필승 수순의 첫 수입니다.
aid-hint-blocks = { $shape } 공격을 막습니다.
aid-hint-lost = { $opponent }에게 필승 수순이 있지만 못 찾을 수도 있습니다.
aid-hint-prevents = { $point }에서 시작되는 { $opponent }의 필승 수순을 막습니다.
aid-hint-makes = { $shape } 만들므로 상대가 응수해야 합니다.
aid-hint-draws = 무승부를 지키는 수입니다. 서로 최선으로 두면 아무도 이기지 못합니다.
aid-hint-denies = { $opponent }이 { $shape } 만들 자리를 먼저 차지합니다.
aid-hint-prepares = 다음에 { $point }에서 { $shape } 노립니다.
aid-hint-estimate = 컴퓨터가 고른 수이며, 증명된 것은 아닙니다.
