#pragma once
#include <iostream>

class BattleBoat
{
public:
    static const unsigned int MAX_LENGTH = 6;
    BattleBoat(unsigned int length = 1);
    unsigned int getLength() const;
    unsigned int getStartX() const;
    unsigned int getStartY() const;
    bool isVertical() const;
    void setStartX(unsigned int startX);
    void setStartY(unsigned int startY);
    void setVertical(bool vertical);
    bool intersects(const BattleBoat& other) const;
    bool isHit(unsigned int x, unsigned int y) const;
    void hit(unsigned int x, unsigned int y);
    bool isSunk() const;
    std::ostream& printSegment(std::ostream& out, unsigned int x, unsigned int y) const;
    unsigned int endX() const { return vertical ? startX : startX + length - 1; }
    unsigned int endY() const { return vertical ? startY + length - 1 : startY; }
private:
    unsigned int length;
    unsigned int startX = 0, startY = 0;
    bool vertical = false;
    bool hits[MAX_LENGTH] = {};
};
