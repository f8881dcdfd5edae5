#pragma once
#include <set>
#include "BattleBoatBoard.h"

class BattleBoatsGame
{
public:
    BattleBoatsGame(BattleBoatBoard& board);
    bool shot(unsigned int x, unsigned int y);
    const bool isRevealed(unsigned int x, unsigned int y) const;
    bool isHit(unsigned int x, unsigned int y) const;
    unsigned int getBoatsSunk() const;
    unsigned int getBoatCount() const;
    unsigned int getTurnCount() const;
private:
    BattleBoatBoard& board;
    unsigned int turnCount = 0;
    bool* seen;
};
std::ostream& operator<<(std::ostream& out, const BattleBoatsGame& game);
