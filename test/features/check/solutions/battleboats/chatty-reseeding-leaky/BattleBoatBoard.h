#pragma once
#include <vector>
#include "BattleBoat.h"

class BattleBoatBoard
{
public:
    static const unsigned int BOARD_SIZE = 10;
    static const unsigned int MAX_BOAT_COUNT = 10;
    unsigned int getBoatCount() const;
    BattleBoat* getBoats();
    const BattleBoat* getBoats() const;
    BattleBoat* getBoat(unsigned int x, unsigned int y);
    const BattleBoat* getBoat(unsigned int x, unsigned int y) const;
    BattleBoatBoard(const unsigned int* sizes, const unsigned int howMany);
private:
    BattleBoat* boats;
    unsigned int boatCount;
};
std::ostream& operator<<(std::ostream& out, const BattleBoatBoard& board);
