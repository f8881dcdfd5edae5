#include "BattleBoatsGame.h"
#include <algorithm>
using namespace std;

BattleBoatsGame::BattleBoatsGame(BattleBoatBoard& board) : board{ board } { }
const bool BattleBoatsGame::isRevealed(unsigned int x, unsigned int y) const
{
    if (x > 9 || y > 9) return false;
    return revealed[x][y];
}
bool BattleBoatsGame::shot(unsigned int x, unsigned int y)
{
    turnCount++;
    if (x >= 10 || y >= 10) return false;
    if (revealed[x][y]) return false;
    revealed[x][y] = true;
    BattleBoat* boat = board.getBoat(x, y);
    if (boat == nullptr) return false;
    boat->hit(x, y);
    return true;
}
unsigned int BattleBoatsGame::getBoatsSunk() const
{
    unsigned int sunk = 0;
    for (unsigned int i = 0; i < board.getBoatCount(); i++)
        if (board.getBoats()[i].isSunk()) sunk++;
    return sunk;
}

unsigned int BattleBoatsGame::getBoatCount() const { return board.getBoatCount(); }
unsigned int BattleBoatsGame::getTurnCount() const { return turnCount; }
bool BattleBoatsGame::isHit(unsigned int x, unsigned int y) const
{
    const BattleBoat* there = board.getBoat(x, y);
    return there && there->isHit(x, y);
}

ostream& operator<<(ostream& out, const BattleBoatsGame& game)
{
    for (unsigned int row = 0; row < BattleBoatBoard::BOARD_SIZE; row++) {
        for (unsigned int col = 0; col < BattleBoatBoard::BOARD_SIZE; col++)
            out << (!game.isRevealed(col, row) ? "~~~" : game.isHit(col, row) ? " X " : "   ");
        out << "\n";
    }
    return out;
}
