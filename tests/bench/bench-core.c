#include <locale.h>

#include "bench/core.h"
#include "bench/measure.h"

int
main (void)
{
  setlocale (LC_CTYPE, "");
  bench_print_title ("The core");
  bench_peers ();
  bench_features ();
  bench_quads ();
  return 0;
}
