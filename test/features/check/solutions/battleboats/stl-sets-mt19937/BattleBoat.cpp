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

vector<BattleBoat::Cell> BattleBoat::cells() const {
    vector<Cell> result;
    for (unsigned i = 0; i < length; ++i) result.emplace_back(startX + i * !vertical, startY + i * vertical);
    return result;
}
bool BattleBoat::intersects(const BattleBoat& other) const {
    for (auto mine : cells())
        for (auto theirs : other.cells())
            if (mine == theirs) return true;
    return false;
}
bool BattleBoat::isHit(unsigned int x, unsigned int y) const {
    auto c = cells();
    size_t at = find(c.begin(), c.end(), Cell(x, y)) - c.begin();
    return at < c.size() && hits[at];
}
void BattleBoat::hit(unsigned int x, unsigned int y) {
    unsigned n = 0;
    for (auto cell : cells()) { hits[n] |= cell == Cell(x, y); ++n; }
}
bool BattleBoat::isSunk() const { return all_of(hits, hits + length, [](bool h) { return h; }); }
ostream& BattleBoat::printSegment(ostream& out, unsigned int x, unsigned int y) const {
    return out << '(' << "OX"[hits[vertical ? y - startY : x - startX]] << ')';
}
