// A trivial bot for `classic` that starts at once: it fires at the cells in order.
#include <stdio.h>
#include <string.h>

int main(void) {
  static char line[65536];
  int shot = 0;
  while (fgets(line, sizeof line, stdin)) {
    if (strstr(line, "\"phase\":\"placing\"")) {
      shot = 0;
      puts("{\"place\":\"random\"}");
    } else {
      printf("{\"fire\":[\"%c%d\"]}\n", 'A' + shot % 10, shot / 10 + 1);
      shot++;
    }
    fflush(stdout);
  }
}
