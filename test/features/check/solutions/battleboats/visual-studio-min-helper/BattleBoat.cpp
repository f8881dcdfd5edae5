#include "BattleBoat.h"
#include <algorithm>
#include <set>
using namespace std;

BattleBoat::BattleBoat(unsigned int length) : length{ min(MAX_LENGTH, length) } { }

unsigned int BattleBoat::getLength() const { return length; }
unsigned int BattleBoat::getStartX() const { return startX; }
unsigned int BattleBoat::getStartY() const { return startY; }
bool BattleBoat::isVertical() const { return vertical; }
void BattleBoat::setStartX(unsigned int startX) { this->startX = startX; }
void BattleBoat::setStartY(unsigned int startY) { this->startY = startY; }
void BattleBoat::setVertical(bool vertical) { this->vertical = vertical; }

// which piece of the boat is here, or -1
int BattleBoat::segmentAt(unsigned int x, unsigned int y) const
{
    if (vertical && x == startX && y >= startY && y < startY + length) return y - startY;
    if (!vertical && y == startY && x >= startX && x < startX + length) return x - startX;
    return -1;
}
bool BattleBoat::intersects(const BattleBoat& other) const
{
    for (unsigned int i = 0; i < length; i++)
        if (other.segmentAt(vertical ? startX : startX + i, vertical ? startY + i : startY) != -1) return true;
    return false;
}
bool BattleBoat::isHit(unsigned int x, unsigned int y) const
{
    int s = segmentAt(x, y);
    if (s == -1) return false;
    return hits[s];
}
void BattleBoat::hit(unsigned int x, unsigned int y)
{
    int s = segmentAt(x, y);
    if (s >= 0) hits[s] = true;
}
bool BattleBoat::isSunk() const
{
    for (unsigned int k = 0; k < length; k++)
        if (!hits[k]) return false;
    return true;
}
ostream& BattleBoat::printSegment(ostream& out, unsigned int x, unsigned int y) const
{
    char side = vertical ? '|' : '=';
    return out << side << (hits[vertical ? y - startY : x - startX] ? "X" : "O") << side;
}
