#include "BattleBoatBoard.h"
#include <algorithm>
#include <cstdlib>
#include <ctime>
using namespace std;

BattleBoatBoard::BattleBoatBoard(unsigned int boatLengths[], unsigned int count) : boatCount{ min(MAX_BOAT_COUNT, count) }
{
    for (unsigned int i = 0; i < boatCount; i++)
    {
        boats[i] = BattleBoat(boatLengths[i]);
        bool clash;
        do
        {
            bool v = rand() % 2;
            unsigned int room = BOARD_SIZE - boats[i].getLength() + 1;
            boats[i].setVertical(v);
            boats[i].setStartX(rand() % (v ? BOARD_SIZE : room));
            boats[i].setStartY(rand() % (v ? room : BOARD_SIZE));
            clash = false;
            for (unsigned int j = 0; j < i; j++)
                if (boats[i].intersects(boats[j])) clash = true;
        } while (clash);
    }
}
BattleBoat* BattleBoatBoard::getBoat(unsigned int x, unsigned int y)
{
    for (unsigned int n = 0; n < boatCount; n++)
        if (boats[n].segmentAt(x, y) >= 0) return &boats[n];
    return nullptr;
}
const BattleBoat* BattleBoatBoard::getBoat(unsigned int x, unsigned int y) const
{
    for (unsigned int m = 0; m < boatCount; m++)
        if (boats[m].segmentAt(x, y) >= 0) return &boats[m];
    return nullptr;
}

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
