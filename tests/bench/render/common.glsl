// The quad shares nothing with the game.
