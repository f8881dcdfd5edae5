#include <limits>
#include <string>
#include "BattleBoatsGame.h"
using namespace std;
/*
int main() {
    cout << "Part 2 passed" << endl;
}
*/
void main() {
    string name;
    cout << "What is your name? ";
    getline(cin, name);
    unsigned int sizes[3] = { 1, 3, 4 };
    BattleBoatBoard sea(sizes, 3);
    BattleBoatsGame game(sea);
    cout << name << ", enter Y for debug mode: ";
    string reply;
    getline(cin, reply);
    if (reply == "Y") cout << sea;
    cout << game;
    while (true) {
        int x, y;
        cout << "Fire at (x y) > ";
        cin >> x >> y;
        cin.ignore(numeric_limits<streamsize>::max(), '\n');
        unsigned int sunk = game.getBoatsSunk();
        bool hit = game.shot(x, y);
        cout << name << ": " << (sunk != game.getBoatsSunk() ? "sunk" : hit ? "hit" : "miss") << "\nPress Enter to continue...";
        cin.get();
        if (game.getBoatsSunk() == 3) break;
        cout << endl << game;
    }
    cout << "Well done, that took " << game.getTurnCount() << " shots" << endl;
}
