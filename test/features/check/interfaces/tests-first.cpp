#include <string>
#include "BattleBoatsGame.h"
using namespace std;

int main() {
    unsigned int lengths[10] = { 4 }, count = 0;
    cout << "Press enter to run the tests";
    cin.get();
    BattleBoatBoard testBoard(lengths, 1);
    BattleBoatsGame testGame(testBoard);
    testGame.shot(3, 7);
    cout << endl << testBoard << testGame << (testGame.isRevealed(3, 7) ? "Part 2 passed" : "Part 2 failed") << endl;
    cout << "How many boats do you want?" << endl;
    cin >> count;
    cout << "Enter each length:" << endl;
    for (unsigned int i = 0; i < count; i++) cin >> lengths[i];
    BattleBoatBoard board(lengths, count);
    BattleBoatsGame game(board);
    string answer;
    cout << "Print the board?" << endl;
    cin >> answer;
    if (answer[0] == 'Y') cout << board;
    while (game.getBoatsSunk() < count) {
        cout << game;
        unsigned int x, y;
        cin >> x >> y;
        if (game.shot(x, y)) cout << (board.getBoat(x, y)->isSunk() ? "sunk" : "hit") << endl;
        else cout << "miss" << endl;
        cout << "Turns so far: " << game.getTurnCount() << endl;
    }
    cout << "You win!" << endl;
}
