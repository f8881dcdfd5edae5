#include <cstdio>
#include "BattleBoatsGame.h"

void draw(BattleBoatBoard& board, BattleBoatsGame& game, bool cheat) {
    printf("    0 1 2 3 4 5 6 7 8 9\n");
    for (int y = 0; y < 10; y++) {
        printf("%d | ", y);
        for (int x = 0; x < 10; x++) {
            if (cheat) printf("%c ", board.getBoat(x, y) ? 'B' : '~');
            else printf("%c ", !game.isRevealed(x, y) ? '~' : board.getBoat(x, y) ? 'X' : ' ');
        }
        printf("|\n");
    }
}

int main() {
    int choice = 0, x, y, turns = 0;
    while (choice != 2) {
        printf("1) Rules\n2) New game\n3) Quit\nChoice: ");
        if (scanf("%d", &choice) != 1 || choice == 3) return 0;
        if (choice == 1) printf("Hit every boat until it is sunk.\n");
    }
    unsigned int lengths[] = { 5, 4, 3 };
    BattleBoatBoard board(lengths, 3);
    BattleBoatsGame game(board);
    char c;
    printf("Debug [Y/N]: ");
    scanf(" %c", &c);
    while (game.getBoatsSunk() < 3) {
        if (c == 'Y') draw(board, game, true);
        draw(board, game, false);
        printf("> ");
        scanf("%d %d", &x, &y);
        turns++;
        if (x < 0 || x > 9 || y < 0 || y > 9 || !game.shot(x, y)) puts("miss");
        else puts(board.getBoat(x, y)->isSunk() ? "sunk" : "hit");
    }
    printf("%d turns\n", turns);
}
