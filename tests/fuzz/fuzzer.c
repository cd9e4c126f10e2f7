/* libFuzzer's entry points. NINEFOLD_FUZZ names the target. */

#include "fuzz/targets.h"

int LLVMFuzzerTestOneInput (const guint8 *data, size_t size);

int
LLVMFuzzerTestOneInput (const guint8 *data, size_t size)
{
  static const char *target;

  if (target == NULL)
    {
      target = g_getenv ("NINEFOLD_FUZZ");
      fuzz_prepare ();
    }
  fuzz_run (target, data, size);
  return 0;
}
