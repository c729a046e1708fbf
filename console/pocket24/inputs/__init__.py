"""What a player can mean, and how the keypad, a keyboard and a finger each say it."""
