#include <iostream>
#include "BattleBoatsGame.h"
using namespace std;

int main() {
    unsigned int fleet[] = {2, 3, 3, 4, 5};
    BattleBoatBoard* board = new BattleBoatBoard(fleet, 5);
    BattleBoatsGame* game = new BattleBoatsGame(*board);
    cout << "Welcome admiral! Every shot is a hit or a miss, until all the boats are sunk.\nWant a peek at the board? Y/N: ";
    char c;
    cin >> c;
    if (toupper(c) == 'Y') cout << "Cheater!\n" << *board;
    int hits = 0, misses = 0;
    do {
        cout << "X = hit, blank = miss\n" << *game;
        cout << "Hits: " << hits << "  Misses: " << misses << "  Boats sunk: " << game->getBoatsSunk() << " of 5\n";
        cout << "Turn " << game->getTurnCount() + 1 << ", where do you want to hit? ";
        unsigned x, y;
        cin >> x >> y;
        if (!game->shot(x, y)) { misses++; cout << "That was a miss. You hit nothing but water!\n"; continue; }
        hits++;
        if (board->getBoat(x, y)->isSunk()) cout << "You sunk my boat! I will miss her.\n";
        else cout << "That is a hit at " << x << "," << y << "! She has not sunk yet.\n";
    } while (game->getBoatsSunk() < 5);
    cout << "All 5 boats are sunk. It took you " << game->getTurnCount() << " turns. The best score is 17.\n";
}
