#include "BattleBoatsGame.h"
using namespace std;
int main()
{
    unsigned int sizes[] = { 2, 3, 4 }, x, y;
    BattleBoatBoard board(sizes, 3);
    BattleBoatsGame game{ board };
    while (game.getBoatsSunk() < 3 && cout << game << "Attack: " && cin >> x >> y)
        cout << (game.shot(x, y) ? "hit" : "miss") << endl;
    cout << game.getTurnCount() << " turns" << endl;
}
