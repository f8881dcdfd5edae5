#include "BattleBoatsGame.h"
#include <algorithm>
using namespace std;

BattleBoatsGame::BattleBoatsGame(BattleBoatBoard& board) : board(board) {}
const bool BattleBoatsGame::isRevealed(unsigned int x, unsigned int y) const { return fired.count({x, y}) > 0; }
bool BattleBoatsGame::shot(unsigned int x, unsigned int y) {
    ++turnCount;
    if (max(x, y) >= BattleBoatBoard::BOARD_SIZE) return false;
    bool fresh = fired.insert({x, y}).second;
    auto* target = board.getBoat(x, y);
    if (target) target->hit(x, y);
    return fresh && target;
}
unsigned int BattleBoatsGame::getBoatsSunk() const {
    auto* first = board.getBoats();
    return count_if(first, first + getBoatCount(), [](const BattleBoat& b) { return b.isSunk(); });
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
