#include "BattleBoat.h"
#include <algorithm>
#include <set>
using namespace std;

BattleBoat::BattleBoat(unsigned int length) : length(length > 6 ? 6 : length) { }

unsigned int BattleBoat::getLength() const { return length; }
unsigned int BattleBoat::getStartX() const { return startX; }
unsigned int BattleBoat::getStartY() const { return startY; }
bool BattleBoat::isVertical() const { return vertical; }
void BattleBoat::setStartX(unsigned int startX) { this->startX = startX; }
void BattleBoat::setStartY(unsigned int startY) { this->startY = startY; }
void BattleBoat::setVertical(bool vertical) { this->vertical = vertical; }

bool BattleBoat::intersects(const BattleBoat& other) const {
  bool across = startX <= other.endX() && other.startX <= endX();
  bool down = startY <= other.endY() && other.startY <= endY();
  return across && down;
}
bool BattleBoat::isHit(unsigned int x, unsigned int y) const {
  if (x < startX || x > endX() || y < startY || y > endY()) return false;
  return hits[(x - startX) + (y - startY)];
}
void BattleBoat::hit(unsigned int x, unsigned int y) {
  if (x >= startX && x <= endX() && y >= startY && y <= endY())
    hits[x - startX + y - startY] = true;
}
bool BattleBoat::isSunk() const {
  unsigned int damage = 0, i = 0;
  while (i < length) { if (hits[i]) damage++; i++; }
  return damage == length;
}
ostream& BattleBoat::printSegment(ostream& out, unsigned int x, unsigned int y) const {
  if (hits[x + y - startX - startY]) out << "[X]"; else out << "[O]";
  return out;
}
