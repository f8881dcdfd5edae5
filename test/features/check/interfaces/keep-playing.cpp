// Asks whether to go on after every turn, and in debug mode prints the cheat board before each.
#include <iostream>
#include "BattleBoatsGame.h"
using namespace std;

int main() {
	unsigned int lengths[] = {4, 3, 2};
	BattleBoatBoard board(lengths, 3);
	BattleBoatsGame game(board);
	char debug, more = 'Y';
	cout << "Print the cheat board? Y/N ";
	cin >> debug;
	while (more != 'N' && more != 'n') {
		if (debug == 'Y' || debug == 'y') cout << board << endl;
		cout << game << "Your shot: ";
		int x, y;
		cin >> x >> y;
		if (!game.shot(x, y)) cout << "miss" << endl;
		else cout << (board.getBoat(x, y)->isSunk() ? "sunk" : "hit") << endl;
		if (game.getBoatsSunk() == 3) break;
		cout << "Keep playing? (Y/N) ";
		cin >> more;
	}
	cout << "You took " << game.getTurnCount() << " turns." << endl;
}
