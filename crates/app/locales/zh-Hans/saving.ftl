### 保存对局和继续对局。

saving-off = 未在保存：{ $cause }。
saving-read-only = 数据文件夹无法写入
saving-disk-full = 磁盘已满
saving-locked = 棋谱库被另一个程序占用
saving-damaged = 棋谱库文件已损坏
saving-newer = 棋谱库来自更新版本的 wuziqi
saving-failed = 棋谱库无法写入
saving-again = 对局已恢复保存。
saving-unusable = 无法使用 { $path }（{ $cause }）。该文件保持原样，对局不会保存。
saving-pairing = { $black } 对 { $white }
saving-none-unfinished = 没有可以继续的对局
saving-not-played = 棋谱库中没有在这里下的第 { $game } 局
saving-bad-position = 无法从这个局面开始对局：{ $cause }。
plain-continue = 输入“继续”接着下上一局：{ $game }
words-continue = 继续
