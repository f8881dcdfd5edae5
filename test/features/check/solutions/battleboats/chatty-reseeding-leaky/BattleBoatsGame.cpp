#include "BattleBoatsGame.h"
#include <algorithm>
using namespace std;

BattleBoatsGame::BattleBoatsGame(BattleBoatBoard& board) : board(board) {
  seen = new bool[100]();
  cout << "Welcome to BATTLEBOATS!!" << endl;
}
const bool BattleBoatsGame::isRevealed(unsigned int x, unsigned int y) const {
  return x < 10 && y < 10 && seen[y * 10 + x];
}
bool BattleBoatsGame::shot(unsigned int x, unsigned int y) {
  turnCount += 1;
  bool result = false;
  if (x < 10 && y < 10 && !isRevealed(x, y)) {
    seen[y * 10 + x] = true;
    if (board.getBoat(x, y) != NULL) { board.getBoat(x, y)->hit(x, y); result = true; }
  }
  return result;
}
unsigned int BattleBoatsGame::getBoatsSunk() const {
  int total = 0;
  for (int i = getBoatCount() - 1; i >= 0; i--) total += board.getBoats()[i].isSunk();
  return total;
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
