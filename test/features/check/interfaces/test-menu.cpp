#include <cstdlib>
#include <ctime>
#include <string>
#include "BattleBoatsGame.h"
using namespace std;

void runTests() {
    unsigned int lengths[] = { 2, 5 };
    for (int round = 0; round < 200; round++) {
        BattleBoatBoard board(lengths, 2);
        BattleBoatsGame game{ board };
        for (int i = 0; i < 100; i++) game.shot(i % 10, i / 10);
        if (game.getBoatsSunk() != 2) { cout << "Test failed" << endl; return; }
    }
    cout << "Part 2 passed" << endl;
}

unsigned int ask(string question, unsigned int low, unsigned int high) {
    unsigned int n;
    cout << question;
    while (cin >> n && (n < low || n > high)) cout << "Invalid. " << question;
    return n;
}

int main() {
    srand(time(0));
    string mode;
    while (mode != "battle") {
        cout << "Enter \"test\" to run the tests or \"battle\" to start a game: ";
        if (!(cin >> mode)) return 0;
        if (mode == "test") runTests();
    }
    unsigned int n = ask("Number of boats (4-6): ", 4, 6), lengths[6];
    for (unsigned int i = 0; i < n; i++) lengths[i] = ask("Size of the next boat: ", 4, 5);
    BattleBoatBoard board(lengths, n);
    BattleBoatsGame game{ board };
    cout << "Do you want to see the board? \"Yes\" or \"No\": ";
    cin >> mode;
    bool debug = mode == "Yes";
    while (game.getBoatsSunk() < n) {
        if (debug) cout << board << endl;
        cout << game << endl;
        int x, y;
        cout << "Enter x: ";
        cin >> x;
        cout << "Enter y: ";
        cin >> y;
        if (game.shot(x, y)) cout << (board.getBoat(x, y)->isSunk() ? "You sunk a boat." : "You hit a boat.") << endl;
        else cout << "You missed." << endl;
        cout << "Boats sunk: " << game.getBoatsSunk() << endl;
    }
    cout << "Game over! Total turns: " << game.getTurnCount() << endl;
}
