#include "BattleBoatsGame.h"
using namespace std;

int main() {
    unsigned int lengths[] = { 3, 2 };
    BattleBoatBoard board(lengths, 2);
    BattleBoatsGame game(board);
    char see, more = 'y';
    while (more == 'y') {
        cout << "Would you like to see the cheat board (Y/N)? ";
        cin >> see;
        if (see == 'Y' || see == 'y') cout << endl << board;
        cout << endl << game << "Coordinates: ";
        int x, y;
        cin >> x >> y;
        if (x < 0 || x > 9 || y < 0 || y > 9) cout << "That is off the board, so it is a miss" << endl, game.shot(x, y);
        else if (game.isRevealed(x, y)) cout << "You already hit that spot: miss" << endl, game.shot(x, y);
        else if (!game.shot(x, y)) cout << "Splash, a miss" << endl;
        else cout << (board.getBoat(x, y)->isSunk() ? "Hit and sunk" : "A hit") << endl;
        if (game.getBoatsSunk() == 2) {
            cout << "Victory after " << game.getTurnCount() << " turns" << endl;
            break;
        }
        cout << "Keep playing? (y/n) ";
        cin >> more;
    }
}
