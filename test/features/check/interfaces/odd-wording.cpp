// Its questions about the fleet have none of the usual words, and it ends with a table.
#include <cstdlib>
#include <ctime>
#include <iostream>
#include "BattleBoatsGame.h"
using namespace std;

int main() {
	srand(time(0));
	unsigned int count, lengths[10];
	cout << "Vessels: ";
	cin >> count;
	for (unsigned int i = 0; i < count; i++) {
		cout << "Squares in vessel " << i + 1 << ": ";
		cin >> lengths[i];
	}
	BattleBoatBoard board(lengths, count);
	BattleBoatsGame game(board);
	char answer;
	cout << "Peek? Y or N: ";
	cin >> answer;
	while (game.getBoatsSunk() < count) {
		if (answer == 'Y') cout << board << endl;
		cout << game << "Fire at: ";
		int x, y;
		cin >> x >> y;
		unsigned int before = game.getBoatsSunk();
		bool isHit = game.shot(x, y);
		cout << (game.getBoatsSunk() > before ? "sunk" : isHit ? "hit" : "miss") << endl;
	}
	cout << "GAME OVER\nVessels.... " << count << "\nTurns...... " << game.getTurnCount() << endl;
}
