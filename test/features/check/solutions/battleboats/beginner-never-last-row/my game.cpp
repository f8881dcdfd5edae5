#include <cstdlib>
#include <ctime>
#include "BattleBoatsGame.h"
int main()
{
	srand(time(0));
	unsigned int l[2] = { 3, 5 };
	BattleBoatBoard b(l, 2);
	std::cout << b;
}
