#include <cstdlib>
#include <ctime>
#include <string>
#include "BattleBoatsGame.h"
using namespace std;
int main()
{
	srand(time(0));
	unsigned int l[2] = { 3, 5 };
	BattleBoatBoard b(l, 2);
	BattleBoatsGame g(b);
	string line;
	cout << "debug mode? type yes or no\n";
	getline(cin, line);
	bool debug = line == "yes";
	while (g.getBoatsSunk() != 2)
	{
		if (debug) cout << b << endl;
		cout << g << "x?\n";
		getline(cin, line);
		int x = stoi(line);
		cout << "y?\n";
		getline(cin, line);
		int y = stoi(line);
		if (g.shot(x, y)) { cout << "HIT\n"; if (b.getBoat(x, y)->isSunk()) cout << "SUNK\n"; }
		else cout << "MISS\n";
	}
	cout << "turns\n" << g.getTurnCount() << endl;
}
