#include <iostream>
#include <string>
#include "BattleBoatsGame.h"

void play() {
    unsigned lengths[] = {4, 2};
    BattleBoatBoard board(lengths, 2);
    BattleBoatsGame game(board);
    std::string word;
    do { std::cout << "Show the board (Y or N)? "; std::cin >> word; } while (word != "Y" && word != "N");
    if (word == "Y") std::cout << board;
    for (unsigned sunk = 0; sunk < 2; sunk = game.getBoatsSunk()) {
        int row, column;
        std::cout << game << "Row: ";
        std::cin >> row;
        std::cout << "Column: ";
        std::cin >> column;
        const bool hit = game.shot(column, row);
        std::cout << (game.getBoatsSunk() > sunk ? "Sunk!" : hit ? "Hit!" : "Miss!") << '\n';
    }
    std::cout << board << "Score: " << game.getTurnCount() << '\n';
}

int main() {
    std::string again = "y";
    while (again == "y") { play(); std::cout << "Play again? (y/n) "; std::cin >> again; }
}
