/* What is asked of the processor at run time. */

#include "x86.h"

#undef nfv_kernels /* the 128-bit ones again; AVX2's are nfw_kernels */

NfiKernels
nfi_choose_kernels (int width)
{
#ifdef NFI_AVX2
  if (width >= 8 && __builtin_cpu_supports ("avx2"))
    return nfw_kernels ();
#endif
  (void) width;
  return nfv_kernels ();
}

#if defined(NFI_SSE2) && (defined(__x86_64__) || defined(_M_X64))
#ifndef __GNUC__
#include <intrin.h>
#endif

/* The bytes in the third-level cache if this leaf of CPUID describes one, and otherwise 0. */
static int64_t
nfi_cache_size (uint32_t leaf)
{
  uint32_t r[4];

#ifdef __GNUC__
  __asm__ volatile("cpuid" : "=a"(r[0]), "=b"(r[1]), "=c"(r[2]), "=d"(r[3]) : "a"(leaf), "c"(3));
#else
  __cpuidex ((int *) r, (int) leaf, 3);
#endif

  const int64_t ways = (r[1] >> 22) + 1, partitions = (r[1] >> 12 & 1023) + 1;

  return (r[0] & 255) == 0x63 ? ways * partitions * 64 * (r[2] + INT64_C (1)) : 0;
}

/* An ordinary store first reads its cache line, which doubles the traffic once a drawing takes over
 * three quarters of the cache. Asking takes microseconds in a virtual machine, so a drawing of
 * under 4 MiB is taken to fit. */
bool
nfi_outgrows_cache (int64_t pixels)
{
  if (pixels < 1 << 20)
    return false;

  const int64_t amd = nfi_cache_size (0x8000001d), bytes = amd > 0 ? amd : nfi_cache_size (4);

  return bytes > 0 && pixels > bytes / 4 * 3 / 4;
}
#else
bool
nfi_outgrows_cache (int64_t pixels)
{
  (void) pixels;
  return false;
}
#endif
