// Calls a student's Battleboats classes, one call for each line of input, and prints each answer between [[ and ]].
// Nothing is ever deleted, so a faulty destructor or a leak cannot fail a check that is about something else.
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <ctime>
#include <sstream>
#include "BattleBoat.h"
#include "BattleBoatBoard.h"
#include "BattleBoatsGame.h"

namespace blindshot {

BattleBoat *boats[2];
BattleBoatBoard *board;
BattleBoatsGame *game;

// The answer is built first, since the student's code may print too.
std::ostringstream answer;

// The starter's printSegment draws an X for a hit, so it can show a hit without the student's isHit.
template <class Boat>
auto drawsHit(const Boat &boat, unsigned x, unsigned y, int) -> decltype(boat.printSegment(answer, x, y), true) {
	std::ostringstream art;
	boat.printSegment(art, x, y);
	return art.str().find('X') != std::string::npos;
}

template <class Boat> bool drawsHit(const Boat &boat, unsigned x, unsigned y, long) { return boat.isHit(x, y); }

// The handout does not name every member. USE evaluates an expression about `it` if that compiles, and else says so.
template <class Object, class Action> auto use(const char *, Object &it, Action action, int) -> decltype(action(it)) { action(it); }
template <class Object, class Action> void use(const char *member, Object &, Action, long) { answer << "lacks " << member; }
#define USE(member, object, expression) use(member, object, [&](auto &it) -> decltype(void(expression)) { expression; }, 0)

template <class Boat> void writeBoat(const Boat *boat) { answer << (boat ? describe(*boat) : "nullptr"); }

void call(const std::string &name, unsigned *numbers, unsigned count) {
	const unsigned x = numbers[0], y = numbers[1];
	const BattleBoatBoard *constBoard = board;
	if (name == "boat" || name == "other") {
		BattleBoat *boat = boats[name == "other"] = new BattleBoat(numbers[2]);
		boat->setStartX(x), boat->setStartY(y), boat->setVertical(numbers[3]);
	}
	if (name == "boat.intersects") answer << bool(boats[0]->intersects(*boats[1]));
	if (name == "boat.hit") boats[0]->hit(x, y);
	if (name == "boat.isHit") answer << bool(boats[0]->isHit(x, y));
	if (name == "boat.drawsHit") answer << drawsHit(*boats[0], x, y, 0);
	if (name == "boat.isSunk") answer << bool(boats[0]->isSunk());
	if (name == "board") {
		// An array of the exact size lets the sanitizer see a read past its end.
		unsigned *lengths = (unsigned *)std::memcpy(new unsigned[count], numbers, count * sizeof x);
		USE("BattleBoatBoard(lengths, count)", board, it = new std::remove_reference_t<decltype(*it)>(lengths, count));
		if (board) answer << listBoats(*board, 0);
	}
	if (name == "constBoard.getBoat") USE("getBoat", *constBoard, writeBoat(it.getBoat(x, y)));
	if (name == "game.isHit") USE("isHit", *game, answer << bool(it.isHit(x, y)));
	// Those two members are optional, and the next two calls stand in for them.
	const bool needsStandIn = answer.str().find("lacks") == 0;
	if (needsStandIn && name != "board") answer.str("");
	if (name == "board.getBoat" || (needsStandIn && name == "constBoard.getBoat")) USE("getBoat", *board, writeBoat(it.getBoat(x, y)));
	if (name == "board.isHit" || (needsStandIn && name == "game.isHit")) USE("getBoat", *board, answer << (it.getBoat(x, y) && it.getBoat(x, y)->isHit(x, y)));
	if (name == "game") game = new BattleBoatsGame(*board);
	if (name == "game.shot") answer << bool(game->shot(x, y));
	if (name == "game.isRevealed") answer << bool(game->isRevealed(x, y));
	if (name == "game.getBoatsSunk") answer << game->getBoatsSunk();
	if (name == "game.getTurnCount") USE("getTurnCount", *game, answer << it.getTurnCount());
}

}

int main() {
	// A student's own main usually does this.
	std::srand(std::time(nullptr));
	char line[256];
	while (std::fgets(line, sizeof line, stdin)) {
		const std::string name = std::strtok(line, " \n");
		unsigned numbers[16] = {}, count = 0;
		while (const char *word = std::strtok(nullptr, " \n")) numbers[count++] = std::atoi(word);
		blindshot::answer.str("");
		blindshot::answer << std::boolalpha;
		blindshot::call(name, numbers, count);
		std::printf("[[%s]]", blindshot::answer.str().c_str());
	}
}
