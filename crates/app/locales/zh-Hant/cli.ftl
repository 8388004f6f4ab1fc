### What the commands say around their results.

no-desktop = 沒有找到桌面環境，改在終端機裡下棋。想用瀏覽器，請執行 `wuziqi serve`。
positions-from-keyboard = 每行輸入一個局面，例如 h8i9j10。按 Ctrl+D 結束。
