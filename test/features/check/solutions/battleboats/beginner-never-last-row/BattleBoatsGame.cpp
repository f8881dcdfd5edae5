#include "BattleBoatsGame.h"
#include <algorithm>
using namespace std;

BattleBoatsGame::BattleBoatsGame(BattleBoatBoard& board) : board(board)
{
	for (int i = 0; i < 10; i++) for (int j = 0; j < 10; j++) grid[i][j] = '~';
}
const bool BattleBoatsGame::isRevealed(unsigned int x, unsigned int y) const
{
	if (x >= 10 || y >= 10) { return false; }
	else if (grid[y][x] != '~') { return true; }
	else { return false; }
}
bool BattleBoatsGame::shot(unsigned int x, unsigned int y)
{
	if (x > 9 || y > 9) { turnCount++; return false; }
	else if (grid[y][x] != '~') { turnCount++; return false; }
	else if (board.getBoat(x, y) == nullptr) { grid[y][x] = 'm'; turnCount++; return false; }
	board.getBoat(x, y)->hit(x, y);
	grid[y][x] = 'h';
	turnCount = turnCount + 1;
	return true;
}
unsigned int BattleBoatsGame::numSunk() const
{
	int c = 0;
	for (int i = 0; i < board.getBoatCount(); i++) { if (board.getBoats()[i].isSunk() == true) c++; }
	return c;
}
unsigned int BattleBoatsGame::getBoatsSunk() const { return numSunk(); }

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
