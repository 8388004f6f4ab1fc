### What the commands say around their results.

no-desktop = 没有找到桌面环境，改在终端里下棋。想用浏览器，请运行 `wuziqi serve`。
positions-from-keyboard = 每行输入一个局面，例如 h8i9j10。按 Ctrl+D 结束。
