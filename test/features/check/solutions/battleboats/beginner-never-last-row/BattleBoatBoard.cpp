#include "BattleBoatBoard.h"
#include <algorithm>
#include <cstdlib>
#include <ctime>
using namespace std;

BattleBoatBoard::BattleBoatBoard(unsigned int* lens, unsigned int num)
{
	boatCount = min(num, MAX_BOAT_COUNT);
	for (int i = 0; i < boatCount; i++) { boats[i] = BattleBoat(lens[i]); place(i); }
}
// trys again if its on top of another boat
void BattleBoatBoard::place(int i)
{
	int limit = 10 - boats[i].getLength();
	if (rand() % 2 == 1) { boats[i].setVertical(true); boats[i].setStartX(rand() % 9); boats[i].setStartY(rand() % limit); }
	else { boats[i].setVertical(false); boats[i].setStartX(rand() % limit); boats[i].setStartY(rand() % 9); }
	for (int j = 0; j < i; j++)
	{
		if (boats[j].intersects(boats[i])) { place(i); return; }
	}
}
int BattleBoatBoard::lookup(unsigned int x, unsigned int y) const
{
	if (x > 9 || y > 9) return -1;
	for (int n = 0; n < boatCount; n++)
	{
		int dx = (int)x - (int)boats[n].getStartX(), dy = (int)y - (int)boats[n].getStartY(), len = boats[n].getLength();
		if (boats[n].isVertical() && dx == 0 && dy >= 0 && dy < len) return n;
		if (!boats[n].isVertical() && dy == 0 && dx >= 0 && dx < len) return n;
	}
	return -1;
}
BattleBoat* BattleBoatBoard::getBoat(unsigned int x, unsigned int y) { return lookup(x, y) == -1 ? nullptr : &boats[lookup(x, y)]; }
const BattleBoat* BattleBoatBoard::getBoat(unsigned int x, unsigned int y) const { return lookup(x, y) < 0 ? nullptr : boats + lookup(x, y); }

unsigned int BattleBoatBoard::getBoatCount() const { return boatCount; }
BattleBoat* BattleBoatBoard::getBoats() { return &boats[0]; }
const BattleBoat* BattleBoatBoard::getBoats() const { return &boats[0]; }

std::ostream& operator<<(std::ostream& out, const BattleBoatBoard& board)
{
    for (unsigned int row = 0; row < BattleBoatBoard::BOARD_SIZE; row++) {
        for (unsigned int col = 0; col < BattleBoatBoard::BOARD_SIZE; col++) {
            if (const BattleBoat* p = board.getBoat(col, row)) p->printSegment(out, col, row);
            else out << " . ";
        }
        out << "\n";
    }
    return out;
}
