/* hw2 paintball */
#include <stdio.h>
#include <stdlib.h>
#include <time.h>
#define SIZE 10 // the side of the square
enum who {OPPONENT, PARTNER};
void flush() { int c; while ((c = getchar()) != '\n' && c != EOF); }
enum who ask() {
  for (;;) {
    printf("o = oponent, p = parter > ");
    int k = getchar();
    if (k != '\n') flush();
    if (k == 'o' || k == 'O') return OPPONENT;
    if (k == 'p' || k == 'P') return PARTNER;
    puts("thats not an option");
  }
}
int main() {
  int foe, pal, a, b, ammo = 3, met = 0;
  puts("Student Name (abc0123) student@example.edu\nDept. of Computer Science and Engineering, CSCE 1030");
  srand((unsigned)time(0));
  pal = rand() % (SIZE*SIZE);
  foe = rand() % (SIZE*SIZE);
  while (foe == pal) foe = rand() % (SIZE*SIZE);
  while (ammo) {
again:
    printf("cordinates> ");
    scanf("%d %d", &a, &b);
    flush();
    if (a < 0 || b < 0 || a > 9 || b > 9) { puts("thats of the map"); goto again; }
    int at = b*SIZE + a;
    switch (ask()) {
    case OPPONENT:
      if (at == foe) { puts("SPLAT! got him, you win"); exit(0); }
      if (at == pal) { puts("you painted your own parter, you loose"); exit(0); }
      puts("nobody there"); ammo--;
      break;
    case PARTNER:
      if (met) { puts("no cheeting, you allready have her"); --ammo; }
      else if (at == foe) { puts("the oponent heard you coming, you loose"); exit(0); }
      else if (at == pal) { puts("there she is! trys doubled"); met = 1; ammo += ammo; }
      else { puts("she isnt there"); ammo -= 1; }
    }
    if (ammo) printf("trys left: %d\n", ammo);
  }
  puts("no more trys, you loose");
  return 0;
}
