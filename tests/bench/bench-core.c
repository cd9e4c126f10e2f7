#include <locale.h>

#include "bench/core.h"
#include "bench/measure.h"

int
main (void)
{
  setlocale (LC_CTYPE, "");
  g_print ("\n### The core\n\n");
  bench_peers ();
  bench_features ();
  bench_quads ();
  return 0;
}
