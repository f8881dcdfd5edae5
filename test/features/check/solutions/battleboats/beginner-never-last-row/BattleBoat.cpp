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

bool BattleBoat::intersects(const BattleBoat& other) const
{
	for (int a = 0; a < length; a++)
	{
		for (int b = 0; b < other.length; b++)
		{
			int x1 = startX, y1 = startY, x2 = other.startX, y2 = other.startY;
			if (vertical == true) y1 += a; else x1 += a;
			if (other.vertical == true) y2 += b; else x2 += b;
			if (x1 == x2 && y1 == y2) return true;
		}
	}
	return false;
}
bool BattleBoat::isHit(unsigned int x, unsigned int y) const
{
	for (int i = 0; i < length; i++)
	{
		if (vertical == true && x == startX && y == startY + i) return hits[i];
		if (vertical == false && y == startY && x == startX + i) return hits[i];
	}
	return false;
}
void BattleBoat::hit(unsigned int x, unsigned int y)
{
	for (int j = 0; j < length; j++)
	{
		if (vertical == true && x == startX && y == startY + j) hits[j] = true;
		if (vertical == false && y == startY && x == startX + j) hits[j] = true;
	}
}
bool BattleBoat::isSunk() const
{
	bool sunk = true;
	for (int k = 0; k < length; k++) { if (hits[k] == false) sunk = false; }
	return sunk;
}
ostream& BattleBoat::printSegment(ostream& out, unsigned int x, unsigned int y) const
{
	int piece = x - startX;
	if (vertical) piece = y - startY;
	if (hits[piece]) out << "<X>"; else out << "<O>";
	return out;
}
