#include <cstdlib>
#include <ctime>
#include "BattleBoatsGame.h"
using namespace std;

int main()
{
    srand(time(0));
    unsigned int count, sizes[10];
    cout << "How many boats? ";
    cin >> count;
    for (unsigned int i = 0; i < count; i++) {
        cout << "Length of boat " << i + 1 << ": ";
        cin >> sizes[i];
    }
    BattleBoatBoard board(sizes, count);
    char answer;
    cout << "See the board? (Y/N) ";
    cin >> answer;
    if (answer == 'Y') cout << board;
    BattleBoatsGame game{ board };
    int turns = 0;
    while (game.getBoatsSunk() < count) {
        cout << game;
        int x, y;
        cout << "Attack: ";
        cin >> x >> y;
        turns++;
        unsigned int before = game.getBoatsSunk();
        if (!game.shot(x, y)) cout << "miss" << endl;
        else if (game.getBoatsSunk() > before) cout << "sunk" << endl;
        else cout << "hit" << endl;
    }
    cout << "You won in " << turns << " turns." << endl;
}
