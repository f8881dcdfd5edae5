// A Battleboats bot. Build it with: g++ -O2 bot.cpp -o bot    Try it with: blindshot arena ./bot
#include <algorithm>
#include <iostream>
#include <random>
#include <sstream>
#include <string>
#include <utility>
#include <vector>
using namespace std;

int main() {
	mt19937 random(random_device{}());
	vector<pair<int, int>> targets; // The cells not yet shot. The last one is next.
	string line;
	while (getline(cin, line)) {
		istringstream words(line);
		string word;
		words >> word;
		if (word == "game") { // game SIZE LENGTH...
			int size;
			words >> size;
			targets.clear();
			for (int x = 0; x < size; x++)
				for (int y = 0; y < size; y++) targets.push_back({x, y});
			// To improve: every boat longer than 1 covers a cell where x + y is even.
			shuffle(targets.begin(), targets.end(), random);
		} else if (word == "place") { // Or give X Y H or X Y V for each boat.
			cout << "random" << endl;
		} else if (word == "shoot") {
			// endl flushes the answer. Without that, the arena would never see it.
			cout << targets.back().first << " " << targets.back().second << endl;
			targets.pop_back();
		} else if (word == "hit") { // hit X Y
			int x, y;
			words >> x >> y;
			// Shoot its neighbours next. To improve: follow a line of hits, and stop at "sunk".
			stable_partition(targets.begin(), targets.end(), [&](pair<int, int> cell) {
				return abs(cell.first - x) + abs(cell.second - y) != 1;
			});
		} // Skip any other line. For debugging, print to cerr.
	}
}
